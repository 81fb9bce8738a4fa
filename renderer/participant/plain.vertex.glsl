// field 0: a panel's centre, and the squares across it: with none, it is a glow that fades upwards
// fields 1 and 2: its half width and half height, as vectors    field 3: its colour, how solid its fill is
in vec2 corner;
uniform mat4 viewProjection;

out vec2 squares;
out float height;
flat out vec4 paint;
flat out float mesh;

void main() {
  vec3 across = field(1).xyz;
  vec3 up = field(2).xyz;
  mesh = field(0).w;
  paint = field(3);
  height = 0.5 * corner.y + 0.5;
  squares = (0.5 * corner + 0.5) * mesh * vec2(1.0, ceil(length(up) / length(across)));
  gl_Position = viewProjection * vec4(field(0).xyz + corner.x * across + corner.y * up, 1.0);
}
