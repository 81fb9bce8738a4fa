in vec2 metres;
in vec2 inPanel;
flat in vec4 paint;
flat in float style;
out vec4 pixel;

// A line a pixel or two wide, wherever `at` is a whole number.
float lines(vec2 at) {
  vec2 pixelsOff = abs(fract(at + 0.5) - 0.5) / (fwidth(at) + 1e-6);
  return clamp(1.6 - min(pixelsOff.x, pixelsOff.y), 0.0, 1.0);
}

void main() {
  float outline = lines(0.5 * inPanel + 0.5);
  float mesh = lines(4.0 * metres);
  float slant = 5.0 * (metres.x + metres.y);
  float stripe = clamp((abs(fract(slant) - 0.5) - 0.25) / fwidth(slant) + 0.5, 0.0, 1.0);
  float chevron = 0.28 - abs(inPanel.y + abs(inPanel.x) - 0.55);
  float arrow = clamp(chevron / fwidth(chevron), 0.0, 1.0) * step(abs(inPanel.x), 0.95);
  float height = 0.5 * inPanel.y + 0.5;

  vec3 colour = paint.rgb;
  float cover = max(0.6, outline);
  if (style == MESH) cover = max(0.06, mesh);
  if (style == GLOW) cover = (1.0 - height) * (1.0 - height);
  if (style == ARROW) cover = arrow;
  if (style == STRIPES) colour *= max(stripe, outline);
  if (style == WARNING) {
    // Bright bars with dark edges, so that they show against any room.
    vec2 offBar = abs(fract(8.0 * metres + 0.5) - 0.5) / 8.0;
    float gap = min(offBar.x, offBar.y);
    colour *= 1.0 - smoothstep(0.005, 0.007, gap);
    cover = max(0.12, 1.0 - smoothstep(0.008, 0.01, gap));
  }
  pixel = vec4(colour, 1.0) * cover * paint.a;
}
