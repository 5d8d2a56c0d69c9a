// What the tests put into the page before its own script runs.

interface Window {
    /** Lets time pass, with so many frames a second. */
    passTime(seconds: number, hertz: number): void;
    /** The one gamepad that the page finds. */
    pad: { axes: number[]; buttons: { pressed: boolean; value: number }[] };
    /** How many sounds have been started. */
    soundsStarted: number;
    /** The errors that nothing caught. */
    faults: string[];
    /** Of the latest input, in milliseconds: until its frame, and the longest hold. `done` is 0 until then. */
    wait: { done: number; held: number };
}
