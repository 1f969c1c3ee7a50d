import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("bug-reports", {
  empty: "The report was empty, so it was not made.",
  made: '{actor} has made a report in {room}. See "reports {number}".',
  thanks: "Thank you. That is report {number}{room? , made in {room}}.",
  subject: "a report ({kind})",
  heading: "{number} {kind: bug=Bug|typo=Typo|Idea} from {from} in {room}, {ago}:",
  more: "There are {count} more.",
  none: "No report is waiting.",
  closed: '{actor} has closed your report "{report}"{answer? : {answer}|.}',
  close: "You close report {number}.",
  waiting: '"reports" has {count} {count: report|reports} waiting.',
});

export const refuse = defineRefusals("bug-reports", {
  reportLimit: "You have {limit} reports waiting for the staff, which is the limit.",
  guestReports: "Guests have made all the reports that they may for now.",
  noReport: "There is no open report {number}.",
});
