// field 0: centre and half size    field 1: the same in the texture    field 2: colour and opacity
// field 3: the direction in which the picture's top points
in vec2 corner;
uniform mat4 toClip;

out vec2 uv;
flat out vec4 paint;

void main() {
  vec2 up = field(3).xy;
  vec2 offset = corner * field(0).zw;
  uv = field(1).xy + corner * field(1).zw;
  paint = vec4(field(2).rgb, 1.0) * field(2).a;
  gl_Position = toClip * vec4(field(0).xy + offset.x * vec2(up.y, -up.x) + offset.y * up, 0.0, 1.0);
}
