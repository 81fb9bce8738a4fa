// A copy on each corner of the floor's cells.
in vec3 position;
in vec3 normal;
in vec4 detail;
uniform mat4 viewProjection;
uniform float cellSize;
uniform vec2 grid;

out vec3 shape;
out vec3 facing;
out vec3 world;
out vec2 uv;
flat out vec2 look;

void main() {
  int across = int(grid.x) + 1;
  vec2 corner = (vec2(gl_InstanceID % across, gl_InstanceID / across) - 0.5 * grid) * cellSize;
  shape = position;
  facing = normal;
  uv = detail.xy;
  look = detail.zw;
  world = position + vec3(corner.x, 0.0, corner.y);
  gl_Position = viewProjection * vec4(world, 1.0);
}
