const float TURN = 6.2831853;
const vec3 IVORY = vec3(0.96, 0.92, 0.84);
const vec3 OAK = vec3(0.56, 0.37, 0.22);
const vec3 IRON = vec3(0.17, 0.18, 0.22);

// A pixel's size on the surface. Patterns blur by this much, so that none shimmers.
float blur;

float inside(float distance) {
  return clamp(0.5 - distance / blur, 0.0, 1.0);
}

float line(float distance, float halfWidth) {
  return inside(distance - halfWidth) - inside(distance + halfWidth);
}

float stripes(float at, float period, float halfWidth) {
  return line(abs(fract(at / period) - 0.5) * period, halfWidth);
}

// Dots as on a die, in a disc of this radius: the mark that a key shares with its chest or lock, and a flag's turn.
float pips(vec2 at, float radius, float count) {
  float hasMiddle = count == 1.0 || count > 4.0 ? 1.0 : 0.0;
  float around = count - hasMiddle;
  float gap = hasMiddle > 0.0 ? length(at) : radius;
  if (around > 0.0) {
    float angle = round(atan(at.x, at.y) * around / TURN) * TURN / around;
    gap = min(gap, length(at - radius * (0.48 + 0.16 * hasMiddle) * vec2(sin(angle), cos(angle))));
  }
  return inside(gap - radius * (0.3 - 0.014 * count));
}
