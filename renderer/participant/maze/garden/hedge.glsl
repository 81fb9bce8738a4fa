// How much of a pixel gives its own light, which dusk does not dim.
float lamplight = 0.0;

float boxGap(vec2 at, vec2 reach) {
  vec2 beyond = abs(at) - reach;
  return max(beyond.x, beyond.y);
}

vec3 shadowed(vec3 colour, float gap) {
  return colour * (1.0 - 0.5 * smoothstep(0.05, 0.0, gap));
}

// `at` is from the middle of the hanging, in metres on a cell of a metre or more.
vec3 withHanging(vec3 colour, vec2 at, vec4 swatch) {
  vec3 room = paint.rgb;
  float radius = length(at);
  if (hanging == TRELLIS) {
    float arch = length(vec2(at.x, max(at.y - 0.1, 0.0))) - 0.27;
    float laths = max(stripes(at.x + at.y, 0.18, 0.009), stripes(at.x - at.y, 0.18, 0.009));
    arch = max(arch, -0.55 - at.y);
    colour = mix(colour * (1.0 - 0.25 * inside(arch)), IVORY, max(laths * inside(arch), line(arch, 0.011)) * smoothstep(0.8, 0.7, swatch.r));
    colour = withFlowers(colour, room, swatch.a * smoothstep(0.09, 0.05, abs(arch + 0.02)));
  } else if (hanging == WREATH) {
    float ring = abs(radius - 0.155) - 0.03 - 0.035 * swatch.r;
    colour = mix(shadowed(colour, ring), withFlowers(room * (0.6 + 0.6 * swatch.r), IVORY, swatch.a), inside(ring));
  } else if (hanging == SUN) {
    float rays = radius - 0.15 - 0.07 * abs(2.0 * fract(12.0 * atan(at.x, at.y) / TURN) - 1.0);
    colour = mix(shadowed(colour, rays), GOLD * (0.7 + 1.1 * radius + 0.4 * at.y), inside(rays));
    colour = mix(colour, mix(room * (1.05 + at.y), IVORY, line(radius - 0.11, 0.008)), inside(radius - 0.118));
  } else if (hanging == LANTERN) {
    float glass = boxGap(at, vec2(0.065 + 0.14 * at.y, 0.1));
    float roof = max(abs(at.x) * 0.75 + at.y - 0.18, 0.1 - at.y);
    float iron = min(min(glass - 0.012, roof), abs(length(at - vec2(0.0, 0.2)) - 0.025) - 0.005);
    float glow = 0.75 * smoothstep(0.36, 0.0, radius);
    colour = mix(colour + glow * GOLD * swatch.r, IRON, inside(iron));
    float pane = inside(glass) * (1.0 - line(at.x, 0.004));
    colour = mix(colour, mix(vec3(1.0, 0.97, 0.8), GOLD, smoothstep(0.0, 0.11, radius)), pane);
    lamplight = max(pane, glow * 0.7);
  } else if (hanging == NEST_BOX) {
    float gable = 0.707 * (abs(at.x) + at.y - 0.19);
    float house = max(boxGap(at, vec2(0.11, 0.18)), max(gable, -0.13 - at.y));
    colour = mix(shadowed(colour, house), room * (1.0 - 0.2 * stripes(at.x, 0.055, 0.002) - 0.3 * smoothstep(-0.05, 0.0, gable)), inside(house));
    colour = mix(colour, IVORY, max(line(gable, 0.013) * inside(abs(at.x) - 0.15), inside(radius - 0.046)));
    colour = mix(colour, IRON, inside(min(radius - 0.036, length(at + vec2(0.0, 0.08)) - 0.009)));
  }
  return colour;
}

vec3 hedgeColour() {
  vec2 metres = vec2(uv.x * cellSize, uv.y) + grainOffset() + 0.37 * hanging;
  vec4 swatch = texture(swatches, 1.15 * metres);
  vec4 small = texture(swatches, 1.7 * metres.yx);
  float clumps = texture(swatches, 0.6 * metres).g;
  float leaves = max(swatch.r, 0.42 * small.r);
  float light = (0.6 + 0.25 * uv.y) * (0.35 + 1.35 * clumps);
  vec3 colour = foliage(leaves * light + 0.04);
  // A border in the room's colour grows at its foot, and a few flowers climb higher.
  float border = smoothstep(0.56, 0.5, uv.y + 0.9 * (clumps - 0.5));
  float drifts = smoothstep(0.0, 0.03, clumps - (character.x == BLOSSOM ? 0.55 : 0.62));
  vec3 climbers = character.x == BLOSSOM ? STREWN[int(BLOSSOM)] : paint.rgb;
  colour = withFlowers(colour, mix(climbers, paint.rgb * 0.82, border), small.a * max(border, drifts));
  colour = withFlowers(colour, paint.rgb, swatch.a * border);
  colour *= 1.0 - 0.3 * smoothstep(0.34, 0.48, abs(uv.x)) * smoothstep(HEDGE_M, 1.6, uv.y);
  colour *= 0.62 + 0.38 * smoothstep(0.0, 0.22, uv.y);
  return withHanging(withAir(colour), vec2(uv.x * cellSize, uv.y - 1.42) / min(cellSize, 1.0), swatch);
}

// A painted garden door, a wrought gate with ivy behind it, or an oak door with a lock.
vec3 gateColour() {
  vec4 swatch = texture(swatches, uv * vec2(1.35 * cellSize, 1.35));
  float grain = texture(swatches, vec2(3.0 * uv.x, 0.12 * uv.y + 0.3 * floor(10.0 * uv.x))).g;
  float across = abs(uv.x);
  if (kinds.y == GATE) {
    float scrolls = line(length(vec2(mod(across, 0.11) - 0.055, abs(uv.y - 1.1) - 0.62)) - 0.045, 0.006);
    float bars = max(max(stripes(across + 0.055, 0.11, 0.009), scrolls), line(abs(abs(uv.y - 1.1) - 0.62) - 0.06, 0.009));
    float radius = length(uv - vec2(0.0, 1.1));
    vec3 ivy = mix(SHADES[int(WOODLAND)], LIGHTS[int(WOODLAND)], swatch.r * (0.55 + 0.25 * uv.y));
    // It bears the ring of the pads, which open most gates.
    return mix(mix(mix(ivy, IVORY * 0.9, bars), IRON, inside(radius - 0.16)), GOLD, line(radius - 0.12, 0.012));
  }
  vec3 colour = (kinds.y == DOOR ? vec3(0.5, 0.7, 0.74) : OAK * 1.15) * (0.78 + 0.44 * grain - 0.3 * stripes(uv.x + 0.05, 0.1, 0.003));
  float rails = abs(uv.y - 1.05) - 0.78;
  float frame = min(abs(rails) - 0.04, max(0.51 * abs(abs(uv.y - 1.05) - 1.68 * across) - 0.03, rails));
  if (kinds.y == DOOR) {
    colour = mix(mix(colour * (1.0 - 0.25 * smoothstep(0.02, 0.0, frame)), IVORY * (0.9 + 0.16 * grain), inside(frame)), IRON, max(line(length(vec2(across - 0.1, uv.y - 1.05)) - 0.03, 0.006), inside(across - 0.003)));
  } else {
    colour = withLock(mix(colour, IRON, line(rails, 0.03)));
  }
  colour *= (0.75 + 0.25 * smoothstep(0.0, 0.5, uv.y)) * (1.0 - 0.25 * smoothstep(0.3, 0.5, across));
  // Creepers hang over its top.
  return mix(colour, foliage(swatch.r), smoothstep(0.0, 0.04, swatch.r - 7.0 * (HEDGE_M - 0.14 - uv.y)));
}
