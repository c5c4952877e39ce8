//! The canvas element: its size, and what paints it.

use std::io;
use std::time::Duration;

use anglerfish_core::draw::{DrawList, Sampling};
use anglerfish_core::input::Event;
use anglerfish_core::raster::Flattener;
use anglerfish_core::runner::{Frontend, FrontendStatus};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, WebGl2RenderingContext};

use crate::batches::Batches;
use crate::software::Software;
use crate::webgl::WebGl;

#[derive(Default)]
pub(crate) struct Display {
    target: Option<(HtmlCanvasElement, Painter)>,
    /// That of the picture, in the display's own pixels.
    size: [u32; 2],
    is_stale: bool,
}

enum Painter {
    WebGl(Box<(Batches<WebGl>, Flattener)>),
    Software(Box<Software>),
}

impl Display {
    pub(crate) fn use_webgl(&mut self, context: WebGl2RenderingContext) -> Result<(), String> {
        let canvas = context.canvas().map(JsCast::unchecked_into);
        let painter =
            Painter::WebGl(Box::new((Batches::new(WebGl::new(context)?), Flattener::new())));
        (self.target, self.is_stale) = (canvas.map(|canvas| (canvas, painter)), true);
        Ok(())
    }

    pub(crate) fn use_software(&mut self, context: CanvasRenderingContext2d) {
        let canvas = context.canvas();
        let painter = Painter::Software(Box::new(Software::new(context)));
        (self.target, self.is_stale) = (canvas.map(|canvas| (canvas, painter)), true);
    }

    pub(crate) fn resize(&mut self, (width, height): (usize, usize)) {
        (self.size, self.is_stale) = ([width as u32, height as u32], true);
    }

    /// Has the next frame drawn, although the app is as it was.
    pub(crate) fn refresh(&mut self) {
        self.is_stale = true;
    }
}

impl Frontend for Display {
    /// A page cannot wait. It pushes its events to the runner as they come.
    fn wait(&mut self, _: Duration, _: &mut Vec<Event>) -> io::Result<FrontendStatus> {
        Ok(FrontendStatus::Open)
    }

    fn present(&mut self, list: &DrawList) -> io::Result<()> {
        let Some((canvas, painter)) = &mut self.target else { return Ok(()) };
        let size = match (list.canvas().sampling(), &painter) {
            // The page enlarges pixel art, by a whole number.
            (Sampling::Nearest, _) => list.canvas().size().as_uvec2().to_array(),
            (_, Painter::WebGl(_)) => self.size,
            (_, Painter::Software(_)) => Software::size_for(self.size),
        };
        // Setting either side clears the canvas, so that is left until a frame follows at once.
        if [canvas.width(), canvas.height()] != size {
            canvas.set_width(size[0]);
            canvas.set_height(size[1]);
        }
        self.is_stale = false;
        match painter {
            Painter::WebGl(parts) => {
                let (batches, flattener) = &mut **parts;
                let [width, height] = batches.gpu.begin();
                flattener.flatten(list, width, height, &mut |patch| batches.add(&patch));
                batches.end_frame();
                Ok(())
            }
            Painter::Software(software) => software
                .draw(list, size)
                .map_err(|_| io::Error::other("the canvas cannot be painted")),
        }
    }

    fn is_stale(&self) -> bool {
        self.is_stale
    }
}
