// The fills of raster::Fill, in premultiplied colour.

precision highp float;
precision highp int;

// The atlas or a light map, with red and blue swapped.
uniform sampler2D texels;
// A copy of the part of the frame that starts at `backdropCorner`.
uniform sampler2D backdrop;
uniform ivec2 backdropCorner;
// A place in the list of blend modes in webgl.rs.
uniform int mode;

in vec2 point;
flat in vec2 first;
flat in vec4 middle;
flat in vec4 last;
flat in vec4 color;
flat in vec4 bottom;
flat in uvec2 kind;

out vec4 pixel;

// `first` is its core, and `middle` its radius, stroke and sharpness.
float rounded() {
    vec2 outside = abs(point) - first;
    float away = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0);
    float depth = (middle.x - away) * middle.z + 0.5;
    return clamp(depth, 0.0, 1.0) - clamp(depth - middle.y, 0.0, 1.0);
}

// `first` leads from the image to the atlas. `middle` is what shows, and `last` what may be read.
vec4 texel(bool isNearest) {
    bool isShown = all(greaterThanEqual(point, middle.xy)) && all(lessThan(point, middle.zw));
    vec2 at = clamp(isNearest ? floor(point + 0.5) : point, last.xy, last.zw) + first + 0.5;
    return isShown ? textureLod(texels, at / vec2(textureSize(texels, 0)), 0.0).bgra : vec4(0.0);
}

vec3 divided(vec3 a, vec3 b) {
    return a / max(max(a, b), 1e-6);
}

vec3 hardLight(vec3 under, vec3 over) {
    vec3 screened = 1.0 - (1.0 - under) * (2.0 - 2.0 * over);
    return mix(screened, 2.0 * under * over, lessThanEqual(over, vec3(0.5)));
}

vec3 softLight(vec3 under, vec3 over) {
    vec3 nearRoot = ((16.0 * under - 12.0) * under + 4.0) * under;
    vec3 lighter = mix(sqrt(under), nearRoot, lessThanEqual(under, vec3(0.25)));
    return mix(under, mix(lighter, under * under, lessThanEqual(over, vec3(0.5))), abs(2.0 * over - 1.0));
}

// The formulas of the core's pixels/blend.rs.
vec3 blended(vec3 under, vec3 over) {
    switch (mode) {
        case 0: return under + over - under * over;
        case 1: return hardLight(over, under);
        case 2: return min(under, over);
        case 3: return max(under, over);
        case 4: return divided(under, 1.0 - over);
        case 5: return 1.0 - divided(1.0 - under, over);
        case 6: return hardLight(under, over);
        case 7: return softLight(under, over);
        case 8: return abs(under - over);
        default: return under + over - 2.0 * under * over;
    }
}

void main() {
    if (kind.x == 0u) {
        pixel = mix(color, bottom, clamp(point.y, 0.0, 1.0));
    } else if (kind.x == 1u) {
        pixel = color * rounded();
    } else {
        pixel = color * texel(kind.x == 3u);
    }
#ifdef BLENDS
    vec3 under = texelFetch(backdrop, ivec2(gl_FragCoord.xy) - backdropCorner, 0).rgb;
    pixel.rgb = pixel.a * blended(under, min(pixel.rgb / max(pixel.a, 1e-6), 1.0));
#endif
    if (kind.y == 1u) {
        pixel.a = 0.0;
    }
}
