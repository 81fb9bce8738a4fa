const vec3 GLOW = vec3(1.0, 0.96, 0.84);

// Two squares across each other. It looks the same from all four sides.
float star(vec2 at) {
  at = abs(at);
  return min(max(at.x, at.y), (at.x + at.y) * 0.70711);
}

vec3 floorColour(vec3 room) {
  vec2 at = local.xz;
  float edge = max(abs(at.x), abs(at.y));
  float figure = star(at);
  float shade = 0.93 + 0.13 * inside(figure - 0.2) - 0.2 * line(figure - 0.2, 0.005) - 0.12 * inside(figure - 0.075)
    - 0.16 * line(edge - 0.395, 0.006) - 0.08 * line(figure - 0.25, 0.002);
  vec3 colour = mix(IVORY * 0.9, room * shade, inside(edge - 0.44));
  colour *= 1.0 - 0.3 * line(edge - 0.44, 0.003);
  return kinds.z > 0.0 ? withPad(colour, IRON) : colour;
}

vec4 wallColour(vec3 room) {
  float across = abs(uv.x);
  float height = uv.y;
  // A blind arch in the plaster, over a panelled dado.
  float niche = length(vec2(across, max(height - 1.62, 0.0))) - 0.3;
  niche = max(niche, 1.0 - height);
  float shade = 1.0 - 0.09 * inside(niche) - 0.14 * line(niche, 0.005) + 0.07 * line(niche - 0.014, 0.008);
  float panel = max(abs(across - 0.185) - 0.145, abs(height - 0.47) - 0.26);
  shade = mix(shade, 0.7 + 0.07 * inside(panel) - 0.14 * line(panel, 0.005), inside(height - 0.84));
  vec3 colour = mix(room * shade, IVORY, max(line(height - 0.86, 0.022), inside(height - 0.1)));
  // A lit window, too high and too small to be taken for a way out.
  vec2 pane = vec2(uv.x, height - 2.22);
  float window = length(pane) - 0.13;
  float leading = max(line(star(pane) - 0.088, 0.004), line(length(pane) - 0.04, 0.004));
  colour = mix(colour, IVORY, inside(window - 0.025));
  float glass = inside(window);
  colour = mix(colour, mix(GLOW, GOLD, 0.55 * inside(star(pane) - 0.088) - 0.55 * inside(length(pane) - 0.04)), glass);
  return vec4(mix(colour, OAK, max(glass * leading, line(window, 0.004))), glass);
}

vec3 doorColour(float filling) {
  float across = abs(uv.x);
  if (filling == GATE) {
    float bars = max(stripes(uv.x + uv.y, 0.2, 0.012), stripes(uv.x - uv.y, 0.2, 0.012));
    return mix(IRON, GOLD * 0.75, max(bars, inside(across - 0.012)));
  }
  vec3 colour = OAK * (1.0 - 0.35 * stripes(uv.x + 0.05, 0.1, 0.003));
  colour = mix(colour, IRON, stripes(uv.y + 0.05, 0.85, 0.025));
  if (filling == DOOR) return mix(colour, GOLD, line(length(vec2(across - 0.07, uv.y - 1.05)) - 0.035, 0.006));
  return withLock(colour);
}

void main() {
  float part = kinds.x;
  vec3 room = paint.rgb;
  vec3 spread = fwidth(local);
  float archBlur = fwidth(uv.x);
  blur = max(max(spread.x, spread.y), spread.z) + 1e-5;

  vec3 colour = IVORY;
  float glow = 0.0;
  if (part == FLOOR) {
    colour = floorColour(room);
  } else if (part == VAULT) {
    float figure = star(local.xz);
    glow = inside(figure - 0.075);
    colour = room * (1.0 + 0.22 * smoothstep(0.4, 0.05, length(local.xz)));
    colour = mix(colour, GOLD, max(line(figure - 0.095, 0.006), 0.6 * line(figure - 0.2, 0.003)));
    colour = mix(colour, GLOW, glow);
  } else if (part == ARCH) {
    blur = archBlur + 1e-5;
    colour = mix(IVORY, vec3(0.76, 0.4, 0.3), stripes(uv.x + 1.0 / 26.0, 2.0 / 13.0, 1.0 / 26.0));
  } else if (part == SHAFT) {
    colour *= 1.0 - 0.05 * smoothstep(0.15, 0.03, archBlur) * cos(uv.x * 25.1327);
  } else if (part >= LEFT_LEAF) {
    vec4 panel = kinds.y == WALL ? wallColour(room) : vec4(doorColour(kinds.y), 0.0);
    colour = panel.rgb;
    glow = panel.a;
  }

  // Each room is lit from its own crown, and darkens into its corners. Light only scales a colour, so the
  // room keeps the hue that it has on the map.
  vec3 normal = normalize(facing);
  vec3 toLamp = vec3(0.0, 2.2, 0.0) - local;
  vec2 fromCorner = 0.5 - abs(local.xz);
  float light = 0.74 + 0.26 * max(dot(normal, normalize(toLamp)), 0.0);
  if (part >= STONE && part <= ARCH) {
    light = 0.6 + 0.32 * abs(dot(normal, normalize(eye - world))) + 0.1 * normal.y + 0.04 * local.y;
    colour *= mix(vec3(1.0), room * 1.3, 0.1);
  } else {
    light *= 0.74 + 0.26 * smoothstep(0.03, 0.3, length(fromCorner));
    if (part >= LEFT_LEAF) light *= 0.9 + 0.2 * smoothstep(0.0, 1.7, local.y);
  }
  light *= 1.0 - 0.6 * paint.a;
  colour *= mix(light, 1.0, glow);
  // A channel that clipped would shift the hue.
  finish(colour / max(max(colour.r, colour.g), max(colour.b, 1.0)), part == FLOOR, part >= LEFT_LEAF);
}
