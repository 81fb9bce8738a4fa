// What both looks' vertex shaders know of a room. Sides are those of the room's frame.
// field 0: the cell's centre in cells, the kind of pad, how far the pad has got
// field 1: the room's colour, how near it is to closing
// field 2: for each side, what fills it plus half of how far it is open
// field 3: how deep in mist it is; the side that faces north, in two bits under one for each side that is a real
// wall; the two words of its plot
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
flat out vec4 openings;
flat out float veil;
flat out float isRealWall;

void placeInCell(vec3 at, int side) {
  vec4 cell = field(0);
  float part = detail.z;
  openings = 2.0 * fract(field(2));
  local = at;
  uv = detail.xy;
  if (part == LEFT_LEAF || part == RIGHT_LEAF) {
    // A leaf slides into its pillar. Wide open, it has no area left.
    float hand = part == LEFT_LEAF ? -1.0 : 1.0;
    float isInner = part == LEFT_LEAF ? uv.x : 1.0 - uv.x;
    float slide = 0.5 * hand * openings[side];
    vec3 right = vec3(normal.z, 0.0, -normal.x);
    local += right * slide * isInner;
    uv = vec2(dot(local, right) - slide, at.y);
  }
  paint = field(1);
  kinds = vec4(part, floor(field(2)[side]), cell.zw);
  veil = field(3).x;
  facing = normal;
  vec2 onFloor = local.xz;
  int north = int(field(3).y);
  isRealWall = float((north >> (2 + side)) & 1);
  if ((north & 1) != 0) onFloor = vec2(onFloor.y, -onFloor.x);
  if ((north & 2) != 0) onFloor = -onFloor;
  world = vec3((cell.x + onFloor.x) * cellSize, local.y, (cell.y + onFloor.y) * cellSize);
  gl_Position = viewProjection * vec4(world, 1.0);
}
