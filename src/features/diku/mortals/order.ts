// The order in which each family of servers tries its commands. It decides what an abbreviation means.

import type { World } from "../../../sdk.js";
import { isMerc } from "./components.js";

const CIRCLE = `
north east south west up down northwest nw northeast ne southeast se southwest sw at advance aedit alias afk
areas assist ask astat attach auction autoexits autoassist autodoor autogold autokey autoloot automap
autosac autosplit backstab ban bandage balance bash brief buildwalk buy bug cast cedit changelog check
checkload close clear cls consider commands compact copyover credits date dc deposit detach diagnose dig
display donate drink drop eat echo emote enter equipment exits examine export force fill file flee follow
freeze get gecho gemote give goto gold gossip group grab grats gsay gtell help happyhour hedit helpcheck
hide hindex handbook hcontrol history hit hold holler holylight house inventory identify idea imotd immlist
info invis junk kill kick look last leave levels list links lock load motd mail map medit mlist mcopy
msgedit mute news noauction nogossip nograts nohassle norepeat noshout nosummon notell notitle nowiz open
order offer olc olist oedit oset ocopy put peace pick practice page pardon plist policy pour prompt prefedit
purge qedit qlist quaff qecho quest quit qsay reply rest read reload recite receive recent remove rent
report reroll rescue restore return redit rlist rcopy roomflags sacrifice say score scan scopy sit save
saveall sell sedit send set shout show shutdown sip skillset sleep slist sneak snoop socials split stand
stat steal switch tell take taste teleport tedit thaw title time toggle track transfer trigedit typo tlist
tcopy tstat unlock unban unaffect unfollow uptime use users value version visible vnum vstat vdelete wake
wear weather who whois whoami where whirlwind whisper wield withdraw wiznet wizhelp wizlist wizupdate
wizlock write zoneresets zreset zedit zlist zlock zunlock zcheck zpurge`
  .split(/\s/)
  .slice(1);

const MERC = `
north east south west up down at cast auction buy channels exits get goto group hit inventory kill look
order practice rest sit stand tell unlock wield wizhelp affects areas bug commands compare consider count
credits equipment examine help idea info motd news read report rules score skills socials show spells time
typo weather who whois wizlist worth alias autoassist autoexits autogold autoloot autosac autosplit brief
compact password prompt title unalias wimpy afk emote gossip grats gtell reply say shout yell brandish close
drink drop eat fill give hold list lock open pick pour put quaff recite remove sell take sacrifice junk
value wear zap backstab bash flee kick rescue enter follow hide quit rent save sleep sneak split steal
visible wake where`
  .split(/\s/)
  .slice(1);

export const commandOrder = (world: World): readonly string[] => (isMerc(world) ? MERC : CIRCLE);
