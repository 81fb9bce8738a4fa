// What both looks' fragment shaders share: the signs that must read the same in each, and the last touches.
in vec3 local;
in vec3 facing;
in vec3 world;
in vec2 uv;
flat in vec4 paint;
flat in vec4 kinds;
flat in vec4 openings;
flat in float veil;
flat in float isRealWall;
out vec4 pixel;

vec3 withPad(vec3 colour, vec3 base) {
  float radius = length(local.xz);
  bool isTeleport = kinds.z == TELEPORT_PAD;
  float rings = line(radius - PAD_RADIUS, 0.012);
  if (isTeleport) rings = max(rings, stripes(radius, PAD_RADIUS / 3.0, 0.005) * inside(radius - PAD_RADIUS));
  colour = mix(colour, base, inside(radius - PAD_RADIUS - 0.025));
  return mix(colour, 1.2 * (isTeleport ? vec3(0.55, 0.95, 1.0) : GOLD), max(rings, inside(radius - PAD_RADIUS * kinds.w)));
}

// A plate in the key's colour with a keyhole, under the key's mark.
vec3 withLock(vec3 colour) {
  int code = int(kinds.y - LOCK);
  vec2 at = vec2(abs(uv.x), uv.y - 1.2);
  float keyhole = min(length(at - vec2(0.0, 0.04)) - 0.04, max(at.x - 0.012 + 0.2 * min(at.y, 0.0), abs(at.y + 0.035) - 0.06));
  vec2 mark = uv - vec2(0.0, 1.52);
  colour = mix(colour * 0.7, IRON, inside(min(length(at) - 0.2, length(mark) - 0.125)));
  colour = mix(colour, IVORY * 1.1, pips(mark, 0.11, float(code / TINTS.length())));
  return mix(colour, TINTS[code % TINTS.length()] * 1.15, inside(length(at) - 0.18) * (1.0 - inside(keyhole)));
}

// In the mist only the real floor shows: its cells, and the foot of its walls. Mist also spills in at open sides.
void finish(vec3 colour, bool isFloor, bool isWall) {
  if (haze > 0.0) {
    float solidity = 0.22;
    float depth = veil;
    if (isFloor) {
      vec4 spill = openings * smoothstep(0.38, 0.5, vec4(-local.z, local.x, local.z, -local.x));
      depth = 1.0 - (1.0 - veil) * (1.0 - spill.x) * (1.0 - spill.y) * (1.0 - spill.z) * (1.0 - spill.w);
      solidity = 0.14 + 0.25 * inside(0.493 - max(abs(local.x), abs(local.z)));
    } else if (isWall) {
      float reach = smoothstep(1.3, 0.4, length(world.xz - eye.xz));
      solidity = 0.75 * max(reach, smoothstep(0.9, 0.0, local.y)) + 0.6 * inside(local.y - 0.08);
      solidity *= isRealWall;
    }
    colour = mix(colour, mist(world, solidity), depth);
  }
  pixel = vec4(cheered(dim(colour, world), world), 1.0);
}
