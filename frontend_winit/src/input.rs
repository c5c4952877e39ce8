//! winit's events as the core's.

use anglerfish_core::draw::Letterbox;
use anglerfish_core::input::{Event, Key, PhysicalKeys};
use anglerfish_core::math::vec2;
use winit::event::{DeviceEvent, Ime, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyLocation, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::keys;

/// A touchpad scrolls by pixels. This many count as a notch of a wheel.
const NOTCH: f64 = 40.0;

#[derive(Default)]
pub(crate) struct Input {
    pub events: Vec<Event>,
    pub has_focus: bool,
    keys: PhysicalKeys<PhysicalKey>,
    /// The next turn of the wheel is no turn.
    is_wheel_released: bool,
}

impl Input {
    /// Where X11 has a wheel as buttons 4 and 5, as under VNC, winit reports a notch for the release too.
    pub(crate) fn note(&mut self, event: &DeviceEvent) {
        if let DeviceEvent::Button { button: 4 | 5, state } = event {
            self.is_wheel_released =
                !state.is_pressed() && cfg!(all(unix, not(target_os = "macos")));
        }
    }

    pub(crate) fn translate(&mut self, event: WindowEvent, letterbox: Letterbox) {
        let event = match event {
            // On getting the focus, winit makes up presses for the keys that are down, such as Alt+Tab's.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                return self.key(&event);
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => Event::Composing(text),
            WindowEvent::Ime(Ime::Commit(text)) => Event::Text(text),
            WindowEvent::CursorMoved { position, .. } => {
                Event::Pointer(letterbox.to_canvas(vec2(position.x as f32, position.y as f32)))
            }
            WindowEvent::CursorLeft { .. } => Event::Pointer(None),
            WindowEvent::MouseInput { state, button, .. } => match keys::button(button) {
                Some(button) if state.is_pressed() => Event::ButtonDown(button),
                Some(button) => Event::ButtonUp(button),
                None => return,
            },
            WindowEvent::MouseWheel { .. } if std::mem::take(&mut self.is_wheel_released) => return,
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, notches), .. } => {
                Event::Wheel(notches)
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), .. } => {
                Event::Wheel((by.y / NOTCH) as f32)
            }
            WindowEvent::Focused(has_focus) => {
                if std::mem::replace(&mut self.has_focus, has_focus) <= has_focus {
                    return;
                }
                self.keys.clear();
                Event::Blur
            }
            _ => return,
        };
        self.events.push(event);
    }

    fn key(&mut self, event: &KeyEvent) {
        if !event.state.is_pressed() {
            return self.events.extend(self.keys.release(&event.physical_key));
        }
        let plain = event.key_without_modifiers();
        let is_on_pad = event.location == KeyLocation::Numpad;
        if let Some(key) =
            keys::key(event.physical_key, if is_on_pad { &event.logical_key } else { &plain })
        {
            let label = plain.to_text().and_then(|text| text.parse().ok()).filter(|_| !is_on_pad);
            self.events.extend(label.map(|label| Event::KeyLabel(key, label)));
            self.events.extend(self.keys.press(event.physical_key, key));
        }
        let is_shortcut = self.keys.is_down(Key::Super)
            || self.keys.is_down(Key::Ctrl) && !self.keys.is_down(Key::Alt);
        self.events.extend(
            event.text.as_ref().filter(|_| !is_shortcut).map(|text| Event::Text(text.to_string())),
        );
    }
}

#[cfg(test)]
mod tests {
    use anglerfish_core::draw::Canvas;

    use super::*;

    #[test]
    fn an_input_method_shows_its_work_and_then_types_it() {
        let mut input = Input::default();
        for step in [Ime::Enabled, Ime::Preedit("しん".into(), None), Ime::Commit("深".into())] {
            input.translate(WindowEvent::Ime(step), Canvas::DEFAULT.in_window((1280, 720)));
        }
        assert_eq!(input.events, [Event::Composing("しん".into()), Event::Text("深".into())]);
    }
}
