vec3 ornamentColour(float part) {
  float light = 0.85 + 0.2 * normalize(facing).y;
  if (part == STALK) return vec3(0.3, 0.55, 0.2) * (0.7 + 3.5 * local.y);
  if (part == HEART) return mix(IVORY, GOLD, smoothstep(0.05, 0.09, local.y)) * light;
  if (part == PETAL) return mix(paint.rgb * (0.7 + 0.25 * (uv.x + uv.y)), vec3(1.0), 0.3 * uv.x * uv.y);
  float spot = length(vec2(fract(5.0 * uv.x) - 0.5, 2.2 * (uv.y - 0.35)));
  return mix(paint.rgb, IVORY, smoothstep(0.3, 0.18, spot)) * light;
}

void main() {
  float part = kinds.x;
  vec3 spread = fwidth(local);
  blur = max(max(spread.x, spread.y), spread.z) + 1e-5;

  vec3 colour = MIST_COLOUR;
  if (veil < 1.0) {
    if (part == FLOOR) colour = groundColour();
    else if (part >= STALK) colour = ornamentColour(part);
    else if (part >= HEDGE) colour = hedgeColour();
    else colour = gateColour();
  }
  colour *= 1.0 - 0.6 * paint.a;
  finish(colour, part == FLOOR, part != FLOOR && part < STALK);
  pixel.rgb = mix(pixel.rgb, colour, lamplight * gloom * (1.0 - veil));
}
