//! A second connection to the X server, which hears what minifb does not pass on: the place of each key,
//! and every press and release of a button, however close together.

mod fullscreen;
mod keymap;

use std::io;

use anglerfish_core::input::{Button, Event};
use anglerfish_core::math::{Vec2, vec2};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::errors::{ReplyError, ReplyOrIdError};
use x11rb::protocol::Event as Report;
use x11rb::protocol::xkb::{self, ConnectionExt as _, EventType, MapPart, PerClientFlag};
use x11rb::protocol::xproto::{
    ButtonPressEvent, ChangeWindowAttributesAux, ConnectionExt as _, CreateWindowAux, EventMask,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;

use self::keymap::keyboard;
use super::heard::Heard;

pub(crate) struct Listener {
    server: RustConnection,
    screen: usize,
    window: u32,
    /// The layout that the labels were last read for, out of up to four.
    group: Option<u16>,
}

impl Listener {
    /// Starts to listen, if `window` is on an X server.
    pub(crate) fn of(window: &minifb::Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let (server, screen) = x11rb::connect(None).ok()?;
        let listener = Self { server, screen, window: handle.window as u32, group: None };
        listener.subscribe().ok().map(|()| listener)
    }

    pub(crate) fn set_fullscreen(&self, is_on: bool, windowed: (usize, usize)) -> io::Result<()> {
        let screen = &self.server.setup().roots[self.screen];
        fullscreen::set(&self.server, screen, self.window, is_on, windowed)
            .map_err(io::Error::other)
    }

    /// Adds all that the server has sent until now, and returns whether there was anything. If the server
    /// has gone, Xlib will end the process.
    pub(crate) fn read(&mut self, heard: &mut Vec<Heard>) -> bool {
        let before = heard.len();
        _ = self.try_read(heard);
        heard.len() > before
    }

    fn subscribe(&self) -> Result<(), ReplyOrIdError> {
        let Self { server, window, .. } = self;
        server.xkb_use_extension(1, 0)?.reply()?;
        // A held key would otherwise come up before each repeat.
        let (repeats, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, xkb::BoolCtrl::default());
        server.xkb_per_client_flags(keyboard(), repeats, repeats, none, none, none)?.reply()?;
        let (news, part) =
            (EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY, MapPart::KEY_SYMS);
        server.xkb_select_events(
            keyboard(),
            EventType::default(),
            news,
            part,
            part,
            &xkb::SelectEventsAux::new(),
        )?;

        let shared = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::BUTTON_RELEASE;
        server.change_window_attributes(
            *window,
            &ChangeWindowAttributesAux::new().event_mask(shared),
        )?;
        // Only one client may hear a window's button presses, so an invisible child covers it.
        let (cover, side) = (server.generate_id()?, i16::MAX as u16);
        let buttons =
            CreateWindowAux::new().event_mask(EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE);
        server
            .create_window(
                0,
                cover,
                *window,
                0,
                0,
                side,
                side,
                0,
                WindowClass::INPUT_ONLY,
                0,
                &buttons,
            )?
            .check()?;
        Ok(server.map_window(cover)?.check()?)
    }

    fn try_read(&mut self, heard: &mut Vec<Heard>) -> Result<(), ReplyError> {
        // The answer comes after all that has happened so far.
        self.server.get_input_focus()?.reply()?;
        if self.group.is_none() {
            self.relabel(0, heard)?;
        }
        while let Some(report) = self.server.poll_for_event()? {
            match report {
                Report::KeyPress(key) => {
                    let group = u16::from(key.state) >> 13 & 3;
                    if self.group != Some(group) {
                        self.relabel(group, heard)?;
                    }
                    heard.push(Heard::Key(keymap::place(key.detail), true));
                }
                Report::KeyRelease(key) => heard.push(Heard::Key(keymap::place(key.detail), false)),
                Report::ButtonPress(press) => heard.extend(button(&press, true)),
                Report::ButtonRelease(release) => {
                    // A click that another program sends to the window itself has its press go to minifb.
                    if release.event == self.window {
                        heard.extend(button(&release, true));
                    }
                    heard.extend(button(&release, false));
                }
                Report::XkbNewKeyboardNotify(_) | Report::XkbMapNotify(_) => self.group = None,
                _ => {}
            }
        }
        Ok(())
    }

    fn relabel(&mut self, group: u16, heard: &mut Vec<Heard>) -> Result<(), ReplyError> {
        self.group = Some(group);
        heard.extend(keymap::labels(&self.server)?.into_iter().map(Heard::Label));
        Ok(())
    }
}

fn button(event: &ButtonPressEvent, is_down: bool) -> Option<Heard> {
    let at: Vec2 = vec2(event.event_x.into(), event.event_y.into());
    let button = match event.detail {
        1 => Button::Left,
        2 => Button::Middle,
        3 => Button::Right,
        4 if is_down => return Some(Heard::Mouse(at, Event::Wheel(1.0))),
        5 if is_down => return Some(Heard::Mouse(at, Event::Wheel(-1.0))),
        _ => return None,
    };
    Some(Heard::Mouse(
        at,
        if is_down { Event::ButtonDown(button) } else { Event::ButtonUp(button) },
    ))
}

pub(crate) fn key_labels() -> Option<Vec<Event>> {
    let (server, _) = x11rb::connect(None).ok()?;
    server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    keymap::labels(&server).ok()
}
