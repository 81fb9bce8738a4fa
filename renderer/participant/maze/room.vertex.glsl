// field 0: the cell's centre in cells, the kind of pad, how far the pad has got
// field 1: the room's colour, how near it is to closing
// field 2: what fills each side    field 3: how far each side is open
in vec3 position;
in vec3 normal;
in vec4 detail;
uniform mat4 viewProjection;
uniform float cellSize;

out vec3 local;
out vec3 facing;
out vec3 world;
out vec2 uv;
flat out vec4 paint;
flat out vec4 kinds;

void main() {
  vec4 cell = field(0);
  float part = detail.z;
  int side = int(detail.w);
  local = position;
  uv = detail.xy;
  if (part >= LEFT_LEAF) {
    // A leaf slides into its pillar. Wide open, it has no area left.
    float hand = part == LEFT_LEAF ? -1.0 : 1.0;
    float isInner = part == LEFT_LEAF ? uv.x : 1.0 - uv.x;
    float slide = 0.5 * hand * field(3)[side];
    vec3 right = vec3(normal.z, 0.0, -normal.x);
    local += right * slide * isInner;
    uv = vec2(dot(local, right) - slide, position.y);
  }
  paint = field(1);
  kinds = vec4(part, field(2)[side], cell.zw);
  facing = normal;
  world = vec3((cell.x + local.x) * cellSize, local.y, (cell.y + local.z) * cellSize);
  gl_Position = viewProjection * vec4(world, 1.0);
}
