// The season, the paving, the grain, the course of its water.
flat out vec4 character;
flat out vec4 paths;
flat out vec4 banks;
flat out float hanging;

// The words are those of `packPlot`.
void main() {
  int general = int(field(3).w);
  ivec4 sides = (ivec4(field(3).z) >> ivec4(0, 6, 12, 18)) & 63;
  character = vec4(general & 7, (general >> 3) & 3, general >> 9, (general >> 5) & 3);
  paths = vec4(sides & 1);
  banks = vec4((sides >> 1) & 3) - 1.0;

  float part = detail.z;
  int tag = int(detail.w);
  hanging = float(sides[tag] >> 3);
  placeInCell(position, tag);
  bool isShown = true;
  if (part >= STALK) {
    isShown = tag == ((general >> 7) & 3) && veil < 1.0;
  } else if (part != FLOOR) {
    isShown = (part >= HEDGE) == (kinds.y == WALL);
    if (part >= HEDGE) uv = vec2(position.x * normal.z - position.z * normal.x, position.y);
  }
  if (!isShown) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
