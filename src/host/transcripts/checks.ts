// The one wording of each refusal that concerns recordings.

import { type Refusal, refusal } from "../../validation/check.js";
import { ofRecordings } from "../messages.js";

export const badRecordingName = (): Refusal => refusal("recording-name", ofRecordings.badName());

export const recordingExists = (file: string): Refusal =>
  refusal("recording-exists", ofRecordings.exists({ file }));

export const alreadyRecording = (): Refusal => refusal("recording", ofRecordings.already());

export const notRecording = (): Refusal => refusal("not-recording", ofRecordings.notRecording());

export const recordingFailed = (reason: string): Refusal =>
  refusal("recording-failed", ofRecordings.failed({ reason }));
