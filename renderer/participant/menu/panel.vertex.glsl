in vec2 corner;
uniform mat4 toClip;
// The sheet's size, and how many times larger the quad is.
uniform vec4 extent;

out vec2 spot;

void main() {
  vec2 place = corner * extent.zw;
  spot = (0.5 + vec2(0.5, -0.5) * place) * extent.xy;
  gl_Position = toClip * vec4(place, 0.0, 1.0);
}
