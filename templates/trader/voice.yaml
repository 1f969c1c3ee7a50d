# yaml-language-server: $schema=.area.schema.json
# How the game sounds and looks. "ospec-mud messages" lists every sentence that can be replaced here.
title: The house style

without:
  features: [diku, games, mail]

greeting:
  banner: |
    {yellow}      .        *            .
       __|\____________
     =[__   o o o  ____>    .
         |/        *{/}
  title: The Long Haul
  text: One ship, two ports, and a debt that was not your idea.
  credits: An example game for ospec-mud.

page:
  title: The Long Haul
  icon: look/icon.svg
  theme: dark
  colours: { desk: "#0b0906", paper: "#14110c", raised: "#241d12", rule: "#43361f", ink: "#f0e3c8", accent: "#ffb648" }
  fonts: { text: "Menlo, DejaVu Sans Mono, monospace", headings: "Menlo, DejaVu Sans Mono, monospace" }
  stylesheet: look/haul.css

messages:
  money.name: "{count: credit|credits}"
  look.exits: "{exits: 0=No way out is marked.|1=Marked: {exits}.|Marked: {exits}.}"
  look.things: "Here: {things}."
  questions.title: Form 9, Transfer of a Vessel
  questions.introduction: Your aunt has left you her ship. The Registry regrets your loss, and needs two things in writing.
  gauges.short: "{title} {value} of {max}"
