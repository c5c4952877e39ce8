//! What the terminal can show, which is found by asking it.

use crate::blocks::Blocks;
use crate::color::Colors;
use crate::input::Answer;

/// What a picture is made of.
///
/// ```no_run
/// use anglerfish_term::{Colors, Graphics, Terminal};
///
/// let terminal = Terminal::open_with(Colors::detect(), Graphics::Cells)?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Graphics {
    /// Real pixels if the terminal says that it has them, and else cells.
    #[default]
    Auto,
    /// Pixels, by the kitty graphics protocol. It needs the feature `pixels`.
    Kitty,
    /// Pixels, as sixels. It needs the feature `pixels`.
    Sixel,
    /// The finest of the three kinds of block character that the terminal is known to have.
    Cells,
    /// Two blocks to a cell.
    Halves,
    /// Four blocks to a cell.
    Quadrants,
    /// Six blocks to a cell.
    Sextants,
}

/// How frames are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Cells(Blocks),
    Kitty,
    Sixel,
}

/// These draw sextants themselves, whatever the font has. No question finds that out.
const WITH_SEXTANTS: [&str; 5] = ["foot", "ghostty", "kitty", "vte", "wezterm"];

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is an answer of its own")]
pub(crate) struct Abilities {
    /// tmux or screen is in between. They pass no pictures on, and tmux may claim sixel although the
    /// terminal around it has none.
    is_multiplexed: bool,
    is_console: bool,
    has_kitty: bool,
    has_sixel: bool,
    has_sextants: bool,
    /// In pixels.
    pub cell: Option<(u16, u16)>,
    /// The last answer has come.
    pub are_known: bool,
}

impl Abilities {
    /// What is known before any answer.
    pub(crate) fn from_environment(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        Self {
            is_multiplexed: term.starts_with("tmux")
                || term.starts_with("screen")
                || !variable("TMUX").is_empty(),
            is_console: term == "linux",
            are_known: cfg!(windows) || term == "dumb",
            ..Self::default()
        }
    }

    /// What to send so that the [`Answer`]s come. They come as input does, so also through ssh.
    pub(crate) fn questions(&self) -> String {
        // A multiplexer would take the question about pictures for a title, and the console would print it.
        let pictures = if self.is_multiplexed || self.is_console {
            ""
        } else {
            "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
        };
        if self.are_known {
            String::new()
        } else {
            format!("\x1b[?u{pictures}\x1b[>0q\x1b[16t\x1b[c")
        }
    }

    pub(crate) fn hear(&mut self, answer: &Answer) {
        match *answer {
            Answer::KittyGraphics => self.has_kitty = true,
            Answer::Name(ref name) => {
                let name = name.to_lowercase();
                self.is_multiplexed |= name.starts_with("tmux");
                self.has_sextants = WITH_SEXTANTS.iter().any(|known| name.starts_with(known));
            }
            Answer::CellSize(width @ 1.., height @ 1..) => self.cell = Some((width, height)),
            Answer::Attributes { has_sixel } => {
                (self.has_sixel, self.are_known) = (has_sixel, true);
            }
            Answer::CellSize(..) | Answer::Releases => {}
        }
    }

    pub(crate) fn choose(&self, wanted: Graphics, colors: Colors) -> Medium {
        let is_free = wanted == Graphics::Auto && colors != Colors::None && !self.is_multiplexed;
        let is_free = is_free && cfg!(feature = "pixels");
        match wanted {
            _ if is_free && self.has_kitty => Medium::Kitty,
            // A sixel picture is not scaled, so it cannot be made to fit without the size of a cell.
            _ if is_free && self.has_sixel && self.cell.is_some() => Medium::Sixel,
            Graphics::Kitty if !self.is_multiplexed => Medium::Kitty,
            Graphics::Sixel if !self.is_multiplexed || self.has_sixel => Medium::Sixel,
            Graphics::Halves => Medium::Cells(Blocks::Halves),
            Graphics::Quadrants => Medium::Cells(Blocks::Quadrants),
            Graphics::Sextants => Medium::Cells(Blocks::Sextants),
            _ if self.is_console => Medium::Cells(Blocks::Halves),
            _ if self.has_sextants => Medium::Cells(Blocks::Sextants),
            _ => Medium::Cells(Blocks::Quadrants),
        }
    }
}
