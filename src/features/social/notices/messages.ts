import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("notices", {
  posted: "{actor} {put|puts} up a notice on {the thing}.",
  unposted: "{actor} {take|takes} a notice down from {the thing}.",
  list: 'It has these notices, to read as in "read notice 1":',
  none: 'It has no notices. "post SUBJECT" puts one up.',
  subject: 'the notice "{subject}"',
});

export const refuse = defineRefusals("notices", {
  notYourNotice: "That notice is not yours. {askAnAdmin} to take it down.",
  boardForAccounts: 'A guest cannot {act: read=read|post on} {the board}. "register" makes you an account.',
  boardRole:
    "Only {role: author=authors|builder=builders|admin=admins|{role}s} can {act: read=read|post on} {the board}. {askAnAdmin} for that role.",
  notANoticeBoard: "{The thing} {thing: is|are} not a notice board.",
  noticeLimit: 'You have {count} {count: notice|notices} there, which is the limit. "unpost" takes one down.',
  noNotice: "There is no notice {number} on {the board}.",
  whichBoard: 'There are several notice boards here. Type "{form}".',
  noNoticeBoard: "There is no notice board here.",
  noticeGone: "That notice has been taken down.",
  boardGone: "That board is no longer there.",
  subjectLength: 'A subject can have at most {limit} characters. Type "post SUBJECT: TEXT".',
});
