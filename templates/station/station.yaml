# yaml-language-server: $schema=.area.schema.json
# A world with its own front door, look and panel. "npm run serve" shows them.
title: Kestrel Station
start: dock

without:
  features: [adventure, diku, games, mail]
  verbs: [kiss]

greeting:
  banner: |
    {cyan}  o--[=]--o
     \  | |  /
      '-|_|-'{/}
  title: Kestrel Station
  text: The docking clamps take hold. Somewhere below, a pump is failing.
  credits: An example world for ospec-mud.

page:
  icon: look/icon.svg
  theme: dark
  colours: { desk: "#04070d", paper: "#0a1220", raised: "#12203a", rule: "#22385c", ink: "#d5e6f5", accent: "#5fe0ff" }
  fonts: { text: "Verdana, DejaVu Sans, sans-serif", headings: "Menlo, DejaVu Sans Mono, monospace" }
  stylesheet: look/station.css

rooms:
  dock:
    title: Docking Ring
    description: Frost furs the hatch rim. The pump room is to the north.
    exits: { north: pumps }
    extra: { oxygen: 96 }
  pumps:
    title: Pump Room
    description: One of three pumps is still turning, and the air is thin.
    exits: { south: dock }
    extra: { oxygen: 41 }
