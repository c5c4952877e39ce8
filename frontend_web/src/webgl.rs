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

/// A context with the one program, buffer and set of textures that it ever uses. Once the context is lost
/// every call does nothing, and a restored one needs a new `WebGl`.
pub(crate) struct WebGl {
    gl: Gl,
    height: i32,
    frame: Option<WebGlUniformLocation>,
    texels: Option<WebGlUniformLocation>,
    backdrop_corner: Option<WebGlUniformLocation>,
    mode: Option<WebGlUniformLocation>,
}

impl WebGl {
    /// `gl` must have no alpha channel.
    pub(crate) fn new(gl: Gl) -> Result<Self, String> {
        let program = link(&gl)?;
        gl.use_program(Some(&program));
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

        let uniform = |name| gl.get_uniform_location(&program, name);
        gl.uniform1i(uniform("backdrop").as_ref(), BACKDROP as i32);
        let [frame, texels, backdrop_corner, mode] =
            ["frame", "texels", "backdropCorner", "mode"].map(uniform);
        let this = Self { gl, height: 0, frame, texels, backdrop_corner, mode };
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
        self.height = height;
        self.gl.viewport(0, 0, width, height);
        self.gl.uniform2f(self.frame.as_ref(), width as f32, height as f32);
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
        let (gl, mut mode) = (&self.gl, 0);
        let (unit, source) = match pass {
            Pass::Plain => (ATLAS, Gl::ONE),
            Pass::Multiply => (ATLAS, Gl::DST_COLOR),
            Pass::Light(nodes, width) => {
                self.replace(LIGHT, [width as i32, (nodes.len() / width) as i32], Some(nodes));
                (LIGHT, Gl::DST_COLOR)
            }
            Pass::Blended(blend, [left, top, right, bottom]) => {
                // WebGL counts rows from the bottom.
                let y = self.height - bottom;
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
                gl.uniform2i(self.backdrop_corner.as_ref(), left, y);
                mode = MODES.iter().position(|it| *it == blend).map_or(0, |at| at as i32 + 1);
                (ATLAS, Gl::ONE)
            }
        };
        gl.uniform1i(self.texels.as_ref(), unit as i32);
        gl.uniform1i(self.mode.as_ref(), mode);
        gl.blend_func(source, Gl::ONE_MINUS_SRC_ALPHA);
        gl.buffer_data_with_u8_array(
            Gl::ARRAY_BUFFER,
            bytemuck::cast_slice(quads),
            Gl::STREAM_DRAW,
        );
        gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, 4, quads.len() as i32);
    }
}

fn link(gl: &Gl) -> Result<WebGlProgram, String> {
    const LOST: &str = "the context is lost";
    let (program, mut shaders) = (gl.create_program().ok_or(LOST)?, Vec::new());
    for (stage, source) in [
        (Gl::VERTEX_SHADER, include_str!("quad.vert")),
        (Gl::FRAGMENT_SHADER, include_str!("quad.frag")),
    ] {
        let shader = gl.create_shader(stage).ok_or(LOST)?;
        gl.shader_source(&shader, source);
        gl.compile_shader(&shader);
        gl.attach_shader(&program, &shader);
        shaders.push(shader);
    }
    gl.link_program(&program);
    if gl.get_program_parameter(&program, Gl::LINK_STATUS).is_truthy() {
        return Ok(program);
    }
    let logs = shaders.iter().map(|shader| gl.get_shader_info_log(shader));
    Err(logs.chain([gl.get_program_info_log(&program)]).flatten().collect())
}
