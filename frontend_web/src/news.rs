//! What a frame tells the page, as JSON. `page/game.d.ts` has the types.

use anglerfish_core::audio::{Bus, Sound};
use anglerfish_core::draw::{Description, Role};
use anglerfish_core::input::VirtualPad;
use anglerfish_core::sim::Request;
use serde_json::{Value, json};

/// A request that is the page's to carry out.
pub(crate) fn request(request: Request) -> Option<Value> {
    Some(match request {
        Request::Sound(cue) => sound(&cue.into()),
        Request::Music(music) => sound(&music.into()),
        Request::Play(it) => sound(&it),
        Request::StopMusic(fade) => json!({"kind": "stopMusic", "fade": fade.0}),
        Request::Volume(it, volume) => {
            json!({"kind": "volume", "bus": bus(it), "volume": within(volume, 0.0, 1.0)})
        }
        Request::Copy(text) => json!({"kind": "copy", "text": text}),
        Request::Paste => json!({"kind": "paste"}),
        Request::Fullscreen(is_on) => json!({"kind": "fullscreen", "isOn": is_on}),
        Request::Share => json!({"kind": "share"}),
        Request::Rumble(it) => json!({
            "kind": "rumble",
            "pad": it.pad,
            "strong": it.strong,
            "weak": it.weak,
            "duration": it.duration.0,
        }),
        _ => return None,
    })
}

fn sound(sound: &Sound) -> Value {
    json!({
        "kind": if sound.is_music { "music" } else { "effect" },
        "path": &*sound.path,
        "volume": within(sound.volume, 0.0, 1.0),
        "pan": within(sound.pan, -1.0, 1.0),
        "pitch": within(sound.pitch, 0.125, 8.0),
        "bus": bus(sound.bus),
        "fade": sound.fade.0,
    })
}

/// Clamps, and keeps out a NaN, at which Web Audio would throw.
fn within(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

fn bus(bus: Bus) -> String {
    format!("{bus:?}")
}

pub(crate) fn pad(pad: Option<&VirtualPad>) -> Value {
    let pad =
        pad.map(|pad| json!({"stick": pad.stick, "buttons": pad.buttons, "pause": pad.pause}));
    json!({"kind": "pad", "pad": pad})
}

pub(crate) fn descriptions(descriptions: &[Description]) -> Value {
    let describe = |it: &Description| {
        let (role, value) = match &it.role {
            Role::Picture => ("img", Value::Null),
            Role::Button => ("button", Value::Null),
            Role::Checkbox(is_on) => ("checkbox", json!(is_on)),
            Role::Slider(range) => ("slider", json!(range)),
            Role::Meter(percent) => ("meter", json!([0, percent, 100])),
            Role::Choice(chosen) => ("choice", json!(chosen)),
            Role::Field(text) => ("field", json!(text)),
            Role::Lines(text) => ("lines", json!(text)),
            _ => ("text", Value::Null),
        };
        let rect = [it.rect.x, it.rect.y, it.rect.w, it.rect.h];
        json!({"role": role, "value": value, "label": it.label, "rect": rect, "isFocused": it.is_focused, "isEnabled": it.is_enabled})
    };
    json!({"kind": "controls", "controls": descriptions.iter().map(describe).collect::<Value>()})
}
