// field 0: the cell's centre in cells, the kind of prop, its turn about the vertical
// field 1: its tint, how far it has been taken    field 2: its offset in cells, its size, 1 if it must wait its turn
// field 3: its number of pips, how far it is highlighted, how deep in mist it is
in vec3 position;
in vec3 normal;
in vec4 detail;
uniform mat4 viewProjection;
uniform float cellSize;
uniform float seconds;

out vec3 facing;
out vec3 world;
out vec2 inCell;
out vec3 shape;
flat out vec4 paint;
out vec2 onMark;
flat out vec2 look;
flat out vec3 signs;

mat2 spin(float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

void main() {
  vec4 cell = field(0);
  vec4 place = field(2);
  paint = field(1);
  signs = field(3).xyz;
  float taken = smoothstep(0.0, 1.0, paint.a);
  float stuff = detail.w;
  float turn = cell.w;
  vec3 at = position;
  facing = normal;

  if (stuff == CLOTH) {
    float wave = 9.0 * detail.x - 2.5 * seconds;
    at.z += 0.022 * detail.x * sin(wave);
    facing.x -= normal.z * 0.5 * detail.x * cos(wave);
    at.y -= 0.8 * max(taken, place.w * 0.45);
  } else if (stuff == HALO) {
    at.xz *= 1.25 - 0.25 * signs.y;
    at -= normal * 0.007 * (1.0 - signs.y);
  } else if (stuff >= LID_WOOD) {
    vec2 hinge = vec2(CHEST_TOP, -CHEST_HALF_DEPTH);
    at.yz = hinge + spin(-1.85 * taken) * (at.yz - hinge);
    facing.yz = spin(-1.85 * taken) * facing.yz;
  } else if (detail.z == KEY) {
    turn += 0.9 * seconds;
    at = (at - vec3(0.0, 1.1, 0.0)) * (1.0 - taken) + vec3(0.0, 1.1 + 0.012 * sin(1.6 * seconds), 0.0);
  }
  at.xz = spin(turn) * at.xz * place.z * (1.0 + 0.12 * signs.y);
  facing.xz = spin(turn) * facing.xz;

  inCell = place.xy + at.xz / cellSize;
  world = vec3((cell.x + inCell.x) * cellSize, at.y, (cell.y + inCell.y) * cellSize);
  shape = position;
  look = vec2(stuff, place.w);
  onMark = detail.y * vec2(sin(6.2831853 * detail.x), cos(6.2831853 * detail.x));
  bool isLeftOut = stuff == HALO ? signs.y == 0.0 : (stuff == MARK || stuff == LID_MARK) && signs.x == 0.0;
  gl_Position = detail.z == cell.z && !isLeftOut ? viewProjection * vec4(world, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
