// Plays a game's sounds through Web Audio, as the native mixer does.

/**
 * @typedef {import("./game.js").Sound} Sound
 * @typedef {{sound: Sound, source: AudioBufferSourceNode, fader: GainNode, sides: GainNode[]}} Voice
 */

/** How many effects play at once. One more replaces the oldest. */
const VOICES = 24;

/** An effect that takes more than so many milliseconds to decode is too late to be played. */
const LATE = 250;

export class Speaker {
  #player;
  /** A browser allows none before the first gesture. @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
  #buffers = new Map();
  /** @type {Map<string, number>} */
  #volumes = new Map();
  /** @type {Set<Voice>} */
  #voices = new Set();
  /** The music that the game has asked for. @type {Sound | undefined} */
  #wanted;
  /** That music, once it has come and been decoded. @type {Voice | undefined} */
  #music;

  /** @param {import("./game.js").Player} player */
  constructor(player) {
    this.#player = player;
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.start(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      void (document.hidden ? this.#context?.suspend() : this.#context?.resume());
    });
  }

  /** Call it in a gesture. */
  start() {
    if (!this.#context && "AudioContext" in window) {
      this.#context = new AudioContext();
      void this.retryMusic();
    }
    if (this.#context?.state !== "running") void this.#context?.resume();
  }

  /** @param {Sound} sound */
  async play(sound) {
    if (sound.kind === "effect") {
      const asked = performance.now();
      const buffer = sound.volume > 0 ? await this.#decode(sound.path) : undefined;
      if (!buffer || performance.now() - asked > LATE || this.#context?.state !== "running") return;
      const effects = [...this.#voices].filter((voice) => voice.sound.kind === "effect");
      if (effects.length >= VOICES) this.#stop(effects[0], 0);
      this.#begin(this.#context, sound, buffer);
    } else if (this.#wanted?.path === sound.path) {
      this.#wanted = sound;
      if (this.#music) this.#tune(Object.assign(this.#music, { sound }));
    } else {
      this.stopMusic(sound.fade);
      this.#wanted = sound;
      await this.retryMusic();
    }
  }

  /** Starts the music, if it was waiting for a gesture or for its file. */
  async retryMusic() {
    const path = this.#wanted?.path;
    const buffer = path && !this.#music ? await this.#decode(path) : undefined;
    if (buffer && this.#context && this.#wanted && this.#wanted.path === path) {
      this.#music ??= this.#begin(this.#context, this.#wanted, buffer);
    }
  }

  /** @param {number} fade */
  stopMusic(fade) {
    if (this.#music) this.#stop(this.#music, fade);
    // Decoded music takes 20 MB a minute.
    if (this.#wanted) this.#buffers.delete(this.#wanted.path);
    this.#wanted = this.#music = undefined;
  }

  /** @param {string} bus @param {number} volume */
  setVolume(bus, volume) {
    this.#volumes.set(bus, volume);
    for (const voice of this.#voices) this.#tune(voice);
  }

  /** @param {string} path */
  #decode(path) {
    const bytes = this.#buffers.has(path) ? undefined : this.#player.sound(path);
    if (bytes && this.#context) {
      const refuse = () => void console.warn(`${path}: this browser cannot decode the sound`);
      this.#buffers.set(path, this.#context.decodeAudioData(bytes.buffer).catch(refuse));
    }
    return this.#buffers.get(path);
  }

  /** @param {AudioContext} context @param {Sound} sound @param {AudioBuffer} buffer */
  #begin(context, sound, buffer) {
    const source = new AudioBufferSourceNode(context, { buffer, loop: sound.kind === "music" });
    const fader = new GainNode(context, { channelCount: 2, channelCountMode: "explicit" });
    // A panner node would make the centre quieter than the native mixer has it, so each side gets a gain.
    const [splitter, merger] = [context.createChannelSplitter(2), context.createChannelMerger(2)];
    const sides = [0, 1].map((side) => {
      const gain = context.createGain();
      splitter.connect(gain, side).connect(merger, 0, side);
      return gain;
    });
    source.connect(fader).connect(splitter);
    merger.connect(context.destination);
    if (sound.fade > 0) {
      fader.gain
        .setValueAtTime(0, context.currentTime)
        .linearRampToValueAtTime(1, context.currentTime + sound.fade / 1000);
    }
    const voice = { sound, source, fader, sides };
    this.#voices.add(voice);
    this.#tune(voice);
    source.onended = () => {
      this.#voices.delete(voice);
      merger.disconnect();
    };
    source.start();
    return voice;
  }

  /** @param {Voice} voice */
  #tune({ sound: { volume, pan, pitch, bus }, source, sides }) {
    const level = [...new Set(["Master", bus])].reduce((level, it) => level * (this.#volumes.get(it) ?? 1), volume);
    /** @type {[AudioParam, number][]} */
    const settings = [
      [source.playbackRate, pitch],
      [sides[0].gain, level * Math.min(1, 1 - pan)],
      [sides[1].gain, level * Math.min(1, 1 + pan)],
    ];
    // A game may name its music in every tick, and each setting adds an event to the parameter.
    for (const [parameter, value] of settings) if (parameter.value !== Math.fround(value)) parameter.value = value;
  }

  /** @param {Voice} voice @param {number} fade */
  #stop(voice, fade) {
    const { gain } = voice.fader;
    const [now, level] = [voice.source.context.currentTime, gain.value];
    gain
      .cancelScheduledValues(now)
      .setValueAtTime(level, now)
      .linearRampToValueAtTime(0, now + fade / 1000);
    voice.source.stop(now + fade / 1000);
    if (fade === 0) this.#voices.delete(voice);
  }
}
