// field 0: middle and shape    field 1: half the width, and how far a column has landed
// field 2: half the height     field 3: colour and opacity
in vec2 corner;
uniform mat4 viewProjection;

out vec2 at;
flat out vec2 kind;
flat out vec4 paint;

void main() {
  at = corner;
  kind = vec2(field(0).w, field(1).w);
  paint = field(3);
  gl_Position = viewProjection * vec4(field(0).xyz + corner.x * field(1).xyz + corner.y * field(2).xyz, 1.0);
}
