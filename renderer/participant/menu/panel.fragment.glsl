in vec2 spot;
uniform sampler2D sheet;
uniform vec2 size;
// How dark it is round the sheet, and the opacity of the whole.
uniform vec2 shade;
// For each pointer: the centre and half size of the button under it.
uniform vec4 boxes[2];
// For each pointer: its place, whether it shows, and how full its dwell ring is (below 0 if it has none).
uniform vec4 cursors[2];
out vec4 pixel;

const vec4 PAGE = vec4(0.07, 0.082, 0.114, 1.0);
const vec4 GOLD = vec4(1.0, 0.8, 0.333, 1.0);
// The colour of a hand's ray.
const vec4 RAY = vec4(0.55, 0.95, 1.0, 1.0);

void main() {
  float blur = max(fwidth(spot.x), 0.5);
  vec2 uv = spot / size;
  pixel = texture(sheet, vec2(uv.x, 1.0 - uv.y), -0.5) * step(max(abs(uv.x - 0.5), abs(uv.y - 0.5)), 0.5);
  pixel += (1.0 - pixel.a) * shade.x * PAGE;
  for (int index = 0; index < 2; index++) {
    if (boxes[index].z == 0.0) continue;
    vec2 past = abs(spot - boxes[index].xy) - boxes[index].zw + 16.0;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - 16.0;
    pixel.rgb += 0.07 * clamp(-outside / blur, 0.0, 1.0);
    pixel = mix(pixel, GOLD, clamp((2.5 - abs(outside - 6.0)) / blur + 0.5, 0.0, 1.0));
  }
  for (int index = 0; index < 2; index++) {
    vec2 offset = spot - cursors[index].xy;
    float radius = length(offset);
    if (cursors[index].z == 0.0 || radius > 48.0) continue;
    pixel = mix(pixel, PAGE, clamp((10.0 - radius) / blur + 0.5, 0.0, 1.0));
    pixel = mix(pixel, RAY, clamp((7.0 - radius) / blur + 0.5, 0.0, 1.0));
    if (cursors[index].w < 0.0) continue;
    float share = 0.5 - atan(offset.x, offset.y) / 6.2831853;
    pixel = mix(pixel, PAGE, 0.85 * clamp((8.0 - abs(radius - 32.0)) / blur + 0.5, 0.0, 1.0));
    pixel = mix(pixel, RAY, step(share, cursors[index].w) * clamp((5.0 - abs(radius - 32.0)) / blur + 0.5, 0.0, 1.0));
  }
  pixel *= shade.y;
}
