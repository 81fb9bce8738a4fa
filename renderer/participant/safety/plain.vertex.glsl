// field 0: a panel's centre, its style    fields 1 and 2: its half width and half height, as vectors
// field 3: its colour and opacity
in vec2 corner;
uniform mat4 viewProjection;

out vec2 metres;
out vec2 inPanel;
flat out vec4 paint;
flat out float style;

void main() {
  vec3 across = field(1).xyz;
  vec3 up = field(2).xyz;
  style = field(0).w;
  paint = field(3);
  inPanel = corner;
  metres = (corner + 1.0) * vec2(length(across), length(up));
  gl_Position = viewProjection * vec4(field(0).xyz + corner.x * across + corner.y * up, 1.0);
}
