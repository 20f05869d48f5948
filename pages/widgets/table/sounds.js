// A few soft sounds, each a list of notes in hertz.

const TUNES = { card: [392], collect: [330, 262], goal: [523, 659, 784], win: [523, 659, 784, 1047] }
const STEP = 0.11 // seconds between two notes
let audio

export function sound(cue) {
  if (!TUNES[cue]) return
  audio ??= new AudioContext()
  audio.resume()
  TUNES[cue].forEach((frequency, nth) => {
    const start = audio.currentTime + nth * STEP
    const [note, loudness] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio, { gain: 0 })]
    loudness.gain.setTargetAtTime(0.12, start, 0.005)
    loudness.gain.setTargetAtTime(0, start + 0.03, 0.07)
    note.connect(loudness).connect(audio.destination)
    note.start(start)
    note.stop(start + 0.5)
  })
}
