const float STREAM_OFFSET = 0.26;
const float STREAM_HALF_WIDTH = 0.07;
const float PATH_HALF_WIDTH = 0.135;

// How far it is to the water that joins the north side to the south side, or round the corner to the east side.
// It meets each side squarely and at its full width, as the next room's does. With one end dry, it ends in a pool.
float streamGap(vec2 at, float enters, float leaves, bool isStraight) {
  if (enters == 0.0 && leaves == 0.0) return 1.0;
  vec2 fromCorner = vec2(0.5 - at.x, at.y + 0.5) + 1e-5;
  float along = isStraight ? at.y + 0.5 : 4.0 * atan(fromCorner.y, fromCorner.x) / TURN;
  float aside = isStraight ? at.x : 0.5 - length(fromCorner);
  float first = STREAM_OFFSET * (enters == 0.0 ? -leaves : enters);
  float last = STREAM_OFFSET * (leaves == 0.0 ? enters : -leaves);
  float span = isStraight ? 1.0 : 1.571 * (0.5 - aside) + 0.01;
  float swell = 16.0 * along * along * (1.0 - along) * (1.0 - along);
  float middle = mix(first, last, smoothstep(0.0, 1.0, along)) + 0.022 * swell * sin(9.0 * along + character.z);
  float slope = 6.0 * along * (1.0 - along) * (last - first) / span;
  float beyond = enters == 0.0 ? max(0.66 - along, 0.0) : leaves == 0.0 ? max(along - 0.34, 0.0) : 0.0;
  float width = STREAM_HALF_WIDTH + (enters * leaves == 0.0 ? 0.06 : 0.012) * swell;
  return length(vec2((aside - middle) * inversesqrt(1.0 + slope * slope), beyond * span)) - width;
}

float waterGap(vec2 at) {
  vec2 turned = vec2(at.y, -at.x);
  if (character.w == STRAIGHT) return min(streamGap(at, banks.x, banks.z, true), streamGap(turned, banks.y, banks.w, true));
  vec4 ends = character.w == EVEN_BENDS ? banks : banks.yzwx;
  if (character.w == ODD_BENDS) at = turned;
  return min(streamGap(at, ends.x, ends.y, false), streamGap(-at, ends.z, ends.w, false));
}

vec3 pavingColour(vec2 at, float stones, float grit) {
  if (character.y == GRAVEL) return vec3(0.87, 0.79, 0.62) * (0.82 + 0.3 * grit);
  if (character.y == COBBLES) return mix(vec3(0.45, 0.45, 0.38), vec3(0.86, 0.84, 0.8), stones);
  vec2 lane = abs(at.x) > abs(at.y) ? abs(at) : abs(at.yx);
  float row = floor(lane.x * 18.0);
  float mortar = max(stripes(lane.x + 1.0 / 36.0, 1.0 / 18.0, 0.003), stripes(lane.y + 0.0675 * row, 0.135, 0.003));
  return mix(vec3(0.78, 0.47, 0.35) * (0.84 + 0.26 * grit), vec3(0.82, 0.76, 0.65), mortar);
}

// A flower in tiles of the room's colour, as it is on the map.
vec3 mosaic(vec2 at, float radius) {
  float petals = 4.0 + mod(character.z, 5.0);
  float flower = radius - 0.075 - 0.05 * abs(cos(0.5 * petals * (atan(at.x, at.y) + character.z)));
  vec3 colour = paint.rgb * (1.0 + 0.14 * inside(flower));
  colour = mix(colour, IVORY, max(max(line(flower, 0.004), inside(radius - 0.025)), inside(0.15 - radius)));
  return colour * (1.0 - 0.25 * line(radius - 0.15, 0.002));
}

// All of it is level: nothing to step over.
vec3 groundColour() {
  vec2 at = local.xz;
  vec2 metres = at * cellSize + grainOffset();
  vec4 broad = texture(swatches, 0.55 * metres);
  vec4 middling = texture(swatches, 1.7 * metres);
  vec4 fine = texture(swatches, 4.6 * metres);
  int season = int(character.x);
  float radius = length(at);
  float edge = max(abs(at.x), abs(at.y));
  float ragged = (middling.g - 0.5) * smoothstep(0.5, 0.42, edge);

  vec3 colour = LAWNS[season] * (0.62 + 0.42 * fine.r + 0.4 * middling.g);
  colour = mix(colour, STREWN[season], smoothstep(0.2, 0.7, fine.a) * smoothstep(0.5, 0.62, middling.g));
  float bed = length(0.5 - abs(at)) - 0.27 + 0.06 * ragged;
  colour *= 1.0 - 0.25 * smoothstep(0.04, 0.0, bed);
  vec3 flowerBed = mix(foliage(0.8 * middling.r), paint.rgb * 0.8, smoothstep(0.1, 0.5, fine.a));
  colour = mix(colour, withFlowers(flowerBed, paint.rgb, middling.a), smoothstep(0.012 + blur, -0.012, bed));
  colour = mix(colour, vec3(0.74, 0.72, 0.62) * (0.6 + 0.45 * middling.b), inside(0.487 - edge) * smoothstep(0.0, 0.03, bed));

  vec4 lanes = vec4(length(vec2(at.x, max(at.y, 0.0))), length(vec2(at.y, min(at.x, 0.0))),
    length(vec2(at.x, min(at.y, 0.0))), length(vec2(at.y, max(at.x, 0.0)))) + 1.0 - paths;
  float path = min(min(min(lanes.x, lanes.y), min(lanes.z, lanes.w)) - PATH_HALF_WIDTH, radius - 0.2) + 0.03 * ragged;
  colour *= 1.0 - 0.22 * smoothstep(0.025, 0.0, path);
  colour = mix(colour, pavingColour(at, middling.b, fine.b), inside(path));

  if (banks != vec4(0.0)) {
    float water = waterGap(at);
    float shore = water + 0.03 * ragged;
    colour = mix(colour, mix(vec3(0.4, 0.38, 0.3), vec3(0.88, 0.85, 0.77), middling.b), inside(shore - 0.024));
    vec3 stream = mix(vec3(0.52, 0.8, 0.82), vec3(0.16, 0.52, 0.76), smoothstep(0.0, -0.06, shore)) * (0.88 + 0.2 * middling.b);
    stream += 0.22 * smoothstep(0.55, 1.0, sin(26.0 * middling.g + 1.1 * seconds)) * smoothstep(0.03, 0.005, blur);
    colour = mix(colour, stream, inside(shore));
    // Boards lie flush over it wherever one walks.
    vec2 lane = abs(at.x) > abs(at.y) ? abs(at) : abs(at.yx);
    float deck = max(lane.y - 0.115, water - 0.045);
    colour *= 1.0 - 0.3 * smoothstep(0.02, 0.0, deck);
    colour = mix(colour, vec3(0.76, 0.58, 0.38) * (0.9 + 0.2 * middling.g - 0.4 * stripes(lane.x, 0.045, 0.002)), inside(deck));
  }
  if (kinds.z > 0.0) return withPad(mix(colour, IVORY, inside(radius - PAD_RADIUS - 0.045)), vec3(0.22, 0.27, 0.28) * (0.7 + 0.5 * middling.b));
  if (radius < 0.2) colour = mix(colour, mosaic(at, radius), inside(radius - 0.17));

  // Dappled light, and shade at the foot of each hedge.
  vec4 shade = (1.0 - openings) * smoothstep(0.3, 0.5, vec4(-at.y, at.x, at.y, -at.x));
  float sun = mix(0.6, smoothstep(0.42, 0.58, broad.g), smoothstep(0.5, 0.4, edge));
  return colour * (0.86 + 0.19 * sun) * (1.0 - 0.34 * max(max(shade.x, shade.y), max(shade.z, shade.w)));
}
