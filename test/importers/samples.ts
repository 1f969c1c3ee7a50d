// Small worlds in each format, as `{ "file name": text }`.

export const CIRCLE = {
  "wld/index": "7.wld\n8.wld\n$\n",
  "zon/7.zon": `#7
Tidewater Mill~
700 799 20 2
*
* Written by the mill's keepers
*
* Mobiles
M 0 700 2 700   Miller
E 1 701 5 16    Paddle
G 1 702 9       Key
M 0 700 2 700   Miller
O 0 700 1 701   Bin
P 1 703 10 700  Sack
P 1 704 10 703  Loaf
P 1 704 10 703  Loaf
D 0 700 0 2
D 0 701 2 2
R 0 701 700
S
$
`,
  "zon/8.zon": "#8\nThe Marsh~\n899 10 0\nO 0 704 3 800\nS\n$\n",
  "wld/7.wld": `#700
The Mill Yard~
   Flour has settled on the cobbles of the yard, and on the cart that stands
in the middle of it.
   A gull watches.
~
7 cd 1
D0
The mill itself.
~
oak gate~
2 702 701
D1
~
~
0 -1 800
D4
The sails turn overhead.
~
~
0 0 -1
E
notice board~
+--------+
| {red}  |
+--------+
~
E
gate~
Tarred oak, hung on three hinges.
~
S
#701
The Grinding Floor~
Two stones, one above the other.
~
7 8 0
D2
~
gate~
2 702 700
D5
A chute.
~
~
0 -1 999
E
e~
Someone has chalked an arrow.
~
S
$~
`,
  "wld/8.wld": "#800\nReeds~\nCafé-brown water.\n~\n8 0 6\nD3\n~\n~\n1 -1 700\nS\n$\n",
  "mob/7.mob": `#700
miller living mr.dunn~
The miller~
The miller wipes his hands.
~
He is white to the elbows.
~
bd 0 +350 E
5 17 8 2d8+40 1d4+1
25 300
8 8 1
Str: 16
E
$
`,
  "obj/7.obj": `#700
bin meal~
a meal bin~
A meal bin stands by the wall.~
~
15 0 0
3 13 702 0
80 0 0
#701
paddle~
a paddle~
A paddle lies here.~
~
5 0 an
0 1 6 7
4 12 1
E
paddle~
Ash, worn smooth.
~
E
notch notches~
One for each year.
~
A
18 1
#702
key iron~
an iron key~
A key lies here.~
~
18 0 1
0 0 0 0
1 0 0
#703
sack~
a sack~
A sack slumps here.~
~
13 0 9
0 0 0 0
1 1 0
#704
all~
a rye loaf~
A loaf lies here.~
~
19 0 a
6 0 0 0
2 3 0
$~
`,
};

export const TBA = {
  "world/zon/0.zon": `#0
Lamplighters~
@yThe Lighthouse@n~
0 99 15 2 d 0 0 0 1 10
M 0 1 1 0 \t(the keeper)
T 1 0 1 0 \t(greeting)
V 1 0 0 0 mood very tired
O 0 1 99 1 \t(a locker)
D 0 0 7 1 \t(the stair)
D 0 1 9 1 \t(the lamp room)
S
$
`,
  "world/wld/0.wld": `#0
@CThe ~ Stair@n~
Write to keeper@light.example about the @Rred@n lamp, 2 @@ a time.
~
0 8 0 0 1 0
D7
~
panel~
3 65535 1
S
T 1
#1
The Lamp Room~
Below, the sea:
  ~~~~~~ 
  ~~~~~~ 
~
0 0 0 0 0 0
D9
~
panel~
4 -1 0
S
$~
`,
  "world/mob/0.mob": `#1
keeper~
the keeper~
The keeper trims a wick.
~
Salt has got into her voice.
~
72 0 0 0 0 0 0 0 0 E
3 19 8 0d0+30 1d2+0
30 900
8 8 2
E
T 1
$
`,
  "world/obj/0.obj": `#1
locker~
a locker~
A locker is bolted down.~
~
15 0 0 0 0 ao 0 0 0 0 0 0 0
0 5 -1 0
9 1 0 0 0
T 1
E
hinge~
Green with age.
~
$~
`,
  "world/trg/0.trg":
    "#1\nGreeting~\n0 g 100\n~\n* Greets whoever climbs up.\nsay Mind ~%actor% step.\n~\n$~\n",
  "world/shp/0.shp": `CircleMUD v3.0 Shop File~
#1~
1
-1
1.25
0.5
LIGHT
9 oilskin
-1
${"%s No.~\n".repeat(7)}0
6
1
0
0
-1
6
20
0
0
$~
`,
  "world/qst/0.qst":
    "#1\nOil~\noil~\nFetch oil.\n~\nThanks.\n~\nPity.\n~\n0 1 0 1 -1 -1 -1\n0 0 1 10 -1 -1 1\n5 0 65535\nS\n$~\n",
  "text/help/help.hlp": 'LAMP "LAMP OIL"\n\nSee \tRwick\tn.\n#0\n* LAMP\nFor builders.\n#31\n$~\n',
};

export const MERC = {
  "ferry.are": `#AREA\t{ 1  5} Boatmen The Ferry~

#HELPS
0 FERRY 'FERRY FARE'~
.   One coin {each} way.
~
0 $~

#MOBILES
#50
ferryman~
the ferryman~
A ferryman leans on his pole.
~
He smells of the river.
~
2|64 0 0 S
4 0 0 1d1+40 1d4+0
0 0
8 8 1
>greet_prog 100~
say Fare, please.
~
|
#0

#OBJECTS
#50
box fare~
a fare box~
A box hangs from a nail.~
~
15 0 1|16384
10 1|4 0 0
3 0 0
#51
coin~
a coin~
A coin glints.~
~
20 0 1
1 0 0 0
1 0 0
#0

#ROOMS
#50
The Landing~
Planks, and a bell.
~
0 4|8 1
D1
~
~
0 0 51
S
#51
Midstream~
Water on every side.
~
0 0 7
D3
~
~
0 -1 50
S
#0

#RESETS
* The landing
P 0 51 0 50 4 coins would be too many
M 0 50 1 50
O 0 50 0 50
R 0 51 4
S

#SHOPS
50 20 0 0 0 0 100 100 0 23 ; the ferryman
0

#SPECIALS
M 50 spec_guard the ferryman
S

#$
`,
};

export const ROM = {
  "area.lst": "orchard.are\n$\n",
  "orchard.are": `#AREADATA
Name {GThe Orchard{x~
Builders Grafters~
VNUMs 60 69
Credits [ 5 10] Pickers Orchard~
Security 9
End

#MOBILES
#60
picker~
a picker~
A picker is up a ladder.
~
Sunburnt.
~
half elf~
AG 0 0 0
6 0 2d7+60 1d1+99 1d6+1 punch
5 5 5 9
0 0 0 0
stand stand female 12
0 0 medium 0
F par A
M greet 60 100~
#0

#MOBOLD
#61
wasp~
a wasp~
A wasp circles.
~
~
1 0 0 S
1 0 0 1d1+1 1d1+0
0 0
8 8 0
#0

#OBJECTS
#60
'fruit basket' basket~
a basket~
A basket waits.~
wicker~
container 0 A
20 AC 0 20 100
0 15 4 P
F
A 0 0 C
#61
pear~
a {ypear{x~
A {ypear{x lies in the {red} grass {{here}.~
flesh~
pill 0 A
5 'cure light' '' '' ''
0 2 1 G
#0

#OBJOLD
#62
hat straw~
a straw hat~
A hat has blown here.~
~
9 0 17
1 0 0 0
2 5 0
#0

#ROOMS
#60
Among the Trees~
Rows of them.
~
0 0 3
H 110 M 120
O Grafters~
S
#0

#RESETS
M 0 60 3 60 1\t* a picker
E 1 62 -1 6
G 1 60 4
P 1 61 -1 60 3
S

#MOBPROGS
#60
say Mind the wasps.
~
#0

#SOCIALS
munch 0 0
*crunch*
$
#
#0

#WEATHER
mild 3
#$
`,
};
