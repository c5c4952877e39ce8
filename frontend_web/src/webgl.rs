//! Draws batches with WebGL2.

use anglerfish_core::assets::Image;
use anglerfish_core::draw::Blend;
use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram, WebGlUniformLocation};

use crate::batches::{Gpu, Pass, Quad};

/// The texture units. Each keeps its texture for good.
const ATLAS: u32 = 0;
const LIGHT: u32 = 1;
const BACKDROP: u32 = 2;

/// The modes that `quad.frag` works out, in its order.
const MODES: [Blend; 10] = [
    Blend::Screen,
    Blend::Overlay,
    Blend::Darken,
    Blend::Lighten,
    Blend::ColorDodge,
    Blend::ColorBurn,
    Blend::HardLight,
    Blend::SoftLight,
    Blend::Difference,
    Blend::Exclusion,
];

/// A context with the few programs and textures, and the one buffer, that it ever uses. Once the context is
/// lost every call does nothing, and a restored one needs a new `WebGl`.
pub(crate) struct WebGl {
    gl: Gl,
    size: [i32; 2],
    plain: Program,
    /// The formulas of the blend modes would double the time of every pixel on a GPU that runs all branches.
    /// So they have a program of their own, which is linked when it is first needed.
    blending: Option<Program>,
}

struct Program {
    linked: WebGlProgram,
    frame: Option<WebGlUniformLocation>,
    texels: Option<WebGlUniformLocation>,
    backdrop_corner: Option<WebGlUniformLocation>,
    mode: Option<WebGlUniformLocation>,
}

impl WebGl {
    /// `gl` must have no alpha channel.
    pub(crate) fn new(gl: Gl) -> Result<Self, String> {
        let plain = Program::link(&gl, "")?;
        gl.enable(Gl::BLEND);
        gl.disable(Gl::DITHER);
        gl.clear_color(0.0, 0.0, 0.0, 1.0);

        gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
        let stride = size_of::<Quad>() as i32;
        for attribute in 0..6 {
            let offset = 16 * attribute as i32;
            if attribute < 5 {
                gl.vertex_attrib_pointer_with_i32(attribute, 4, Gl::FLOAT, false, stride, offset);
            } else {
                gl.vertex_attrib_i_pointer_with_i32(attribute, 4, Gl::UNSIGNED_INT, stride, offset);
            }
            gl.enable_vertex_attrib_array(attribute);
            gl.vertex_attrib_divisor(attribute, 1);
        }

        let this = Self { gl, size: [0; 2], plain, blending: None };
        for unit in [ATLAS, LIGHT, BACKDROP] {
            this.gl.active_texture(Gl::TEXTURE0 + unit);
            this.gl.bind_texture(Gl::TEXTURE_2D, this.gl.create_texture().as_ref());
            let settings = [
                (Gl::TEXTURE_MIN_FILTER, Gl::LINEAR),
                (Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE),
                (Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE),
            ];
            for (name, value) in settings {
                this.gl.tex_parameteri(Gl::TEXTURE_2D, name, value as i32);
            }
            this.replace(unit, [1, 1], Some(&[0]));
        }
        Ok(this)
    }

    /// Starts a black frame. Returns its size, which may be less than was asked for.
    pub(crate) fn begin(&mut self) -> [u16; 2] {
        let (width, height) = (self.gl.drawing_buffer_width(), self.gl.drawing_buffer_height());
        self.size = [width, height];
        self.gl.viewport(0, 0, width, height);
        self.gl.clear(Gl::COLOR_BUFFER_BIT);
        [width as u16, height as u16]
    }

    fn replace(&self, unit: u32, [width, height]: [i32; 2], pixels: Option<&[u32]>) {
        self.gl.active_texture(Gl::TEXTURE0 + unit);
        self.gl.pixel_storei(Gl::UNPACK_ROW_LENGTH, 0);
        // It throws only for an argument of the wrong type.
        _ = self.gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
            Gl::TEXTURE_2D,
            0,
            Gl::RGBA8 as i32,
            width,
            height,
            0,
            Gl::RGBA,
            Gl::UNSIGNED_BYTE,
            pixels.map(bytemuck::cast_slice),
        );
    }
}

impl Gpu for WebGl {
    fn limit(&self) -> u32 {
        let limit = self.gl.get_parameter(Gl::MAX_TEXTURE_SIZE).ok().and_then(|it| it.as_f64());
        limit.map_or(2048, |limit| limit as u32)
    }

    fn allocate(&mut self, side: u32) {
        self.replace(ATLAS, [side as i32; 2], None);
    }

    fn upload(&mut self, image: &Image, [x, y]: [u32; 2], size: [u32; 2], place: [u32; 2]) {
        let pixels = &image.pixels()[(y * image.width() + x) as usize..];
        let ([left, top], [width, height]) =
            (place.map(u32::cast_signed), size.map(u32::cast_signed));
        self.gl.active_texture(Gl::TEXTURE0 + ATLAS);
        self.gl.pixel_storei(Gl::UNPACK_ROW_LENGTH, image.width() as i32);
        _ = self.gl.tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_u8_array(
            Gl::TEXTURE_2D,
            0,
            left,
            top,
            width,
            height,
            Gl::RGBA,
            Gl::UNSIGNED_BYTE,
            Some(bytemuck::cast_slice(pixels)),
        );
    }

    fn draw(&mut self, quads: &[Quad], pass: Pass<'_>) {
        if matches!(pass, Pass::Blended(..)) && self.blending.is_none() {
            self.blending = Program::link(&self.gl, "#define BLENDS").ok();
        }
        let blending = self.blending.as_ref().filter(|_| matches!(pass, Pass::Blended(..)));
        let (gl, program) = (&self.gl, blending.unwrap_or(&self.plain));
        gl.use_program(Some(&program.linked));
        let (unit, source) = match pass {
            Pass::Plain => (ATLAS, Gl::ONE),
            Pass::Multiply => (ATLAS, Gl::DST_COLOR),
            Pass::Light(nodes, width) => {
                self.replace(LIGHT, [width as i32, (nodes.len() / width) as i32], Some(nodes));
                (LIGHT, Gl::DST_COLOR)
            }
            Pass::Blended(blend, [left, top, right, bottom]) => {
                // WebGL counts rows from the bottom.
                let y = self.size[1] - bottom;
                gl.active_texture(Gl::TEXTURE0 + BACKDROP);
                gl.copy_tex_image_2d(
                    Gl::TEXTURE_2D,
                    0,
                    Gl::RGB,
                    left,
                    y,
                    right - left,
                    bottom - top,
                    0,
                );
                gl.uniform2i(program.backdrop_corner.as_ref(), left, y);
                let mode = MODES.iter().position(|it| *it == blend).unwrap_or_default();
                gl.uniform1i(program.mode.as_ref(), mode as i32);
                (ATLAS, Gl::ONE)
            }
        };
        gl.uniform2f(program.frame.as_ref(), self.size[0] as f32, self.size[1] as f32);
        gl.uniform1i(program.texels.as_ref(), unit as i32);
        gl.blend_func(source, Gl::ONE_MINUS_SRC_ALPHA);
        gl.buffer_data_with_u8_array(
            Gl::ARRAY_BUFFER,
            bytemuck::cast_slice(quads),
            Gl::STREAM_DRAW,
        );
        gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, 4, quads.len() as i32);
    }
}

impl Program {
    /// `defines` goes at the top of each shader. An error is the driver's log.
    fn link(gl: &Gl, defines: &str) -> Result<Self, String> {
        const LOST: &str = "the context is lost";
        let (linked, mut shaders) = (gl.create_program().ok_or(LOST)?, Vec::new());
        let sources = [
            (Gl::VERTEX_SHADER, include_str!("quad.vert")),
            (Gl::FRAGMENT_SHADER, include_str!("quad.frag")),
        ];
        for (stage, source) in sources {
            let shader = gl.create_shader(stage).ok_or(LOST)?;
            gl.shader_source(&shader, &format!("#version 300 es\n{defines}\n{source}"));
            gl.compile_shader(&shader);
            gl.attach_shader(&linked, &shader);
            shaders.push(shader);
        }
        gl.link_program(&linked);
        if !gl.get_program_parameter(&linked, Gl::LINK_STATUS).is_truthy() {
            let logs = shaders.iter().map(|shader| gl.get_shader_info_log(shader));
            return Err(logs.chain([gl.get_program_info_log(&linked)]).flatten().collect());
        }
        let uniform = |name| gl.get_uniform_location(&linked, name);
        gl.use_program(Some(&linked));
        gl.uniform1i(uniform("backdrop").as_ref(), BACKDROP as i32);
        let [frame, texels, backdrop_corner, mode] =
            ["frame", "texels", "backdropCorner", "mode"].map(uniform);
        Ok(Self { linked, frame, texels, backdrop_corner, mode })
    }
}
