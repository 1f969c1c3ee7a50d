// The one wording of each refusal that concerns recordings.
import { type Refusal, refusal } from "../../validation/check.js";

export const badRecordingName = (): Refusal =>
  refusal("recording-name", "A recording's name is up to 60 letters, digits, - and _.");

export const recordingExists = (file: string): Refusal =>
  refusal("recording-exists", `There is already a file ${file}. Choose another name.`);

export const alreadyRecording = (): Refusal =>
  refusal("recording", 'You are already recording. "record stop" saves it.');

export const notRecording = (): Refusal =>
  refusal("not-recording", 'You are not recording. "record NAME" starts.');

export const recordingFailed = (reason: string): Refusal =>
  refusal("recording-failed", `The recording was not saved, and goes on. ${reason}`);
