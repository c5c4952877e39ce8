// One patch for each instance. batches.rs writes the attributes.

uniform vec2 frame;

// In pixels from the top left: left, top, right and bottom.
layout(location = 0) in vec4 area;
// The point of the first pixel, and its step to the right.
layout(location = 1) in vec4 across;
// Its step down, and the first of the five pairs that are the fill's shape.
layout(location = 2) in vec4 down;
layout(location = 3) in vec4 middlePairs;
layout(location = 4) in vec4 lastPairs;
// Two colours, the kind of fill, and whether it is added.
layout(location = 5) in uvec4 words;

out vec2 point;
flat out vec2 first;
flat out vec4 middle;
flat out vec4 last;
flat out vec4 color;
flat out vec4 bottom;
flat out uvec2 kind;

vec4 unpacked(uint argb) {
    return vec4(uvec4(argb >> 16, argb >> 8, argb, argb >> 24) & 255u) / 255.0;
}

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * (area.zw - area.xy);
    gl_Position = vec4(((area.xy + corner) / frame * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    point = across.xy + across.zw * (corner.x - 0.5) + down.xy * (corner.y - 0.5);
    first = down.zw;
    middle = middlePairs;
    last = lastPairs;
    color = unpacked(words.x);
    bottom = unpacked(words.y);
    kind = words.zw;
}
