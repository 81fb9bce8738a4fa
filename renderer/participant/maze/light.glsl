uniform vec3 eye;
// 1 in survival mode, and then the light beside the player and how fast it falls away.
uniform float gloom;
uniform vec4 dimLight;
// 1 while rooms are hidden until entered.
uniform float haze;
// The light that confirms an act: its x and z, how far it has spread, its strength.
uniform vec4 cheer;

const vec3 GOLD = vec3(1.0, 0.8, 0.33);
const vec3 MIST_COLOUR = vec3(0.8, 0.84, 0.88);

// Survival mode: the light falls away from the player, and turns cold.
vec3 dim(vec3 colour, vec3 world) {
  vec2 away = world.xz - eye.xz;
  return colour * mix(vec3(1.0), dimLight.rgb / (1.0 + dimLight.a * dot(away, away)), gloom);
}

// A warm glow, and a soft ring that spreads from the foot of the object and up the walls.
vec3 cheered(vec3 colour, vec3 world) {
  float gap = length(world - vec3(cheer.x, 0.0, cheer.y));
  float ring = smoothstep(0.2, 0.0, abs(gap - cheer.z));
  return mix(colour, vec3(1.0, 0.93, 0.68), cheer.w * (0.4 * ring + 0.3 / (1.0 + 2.0 * gap * gap)));
}

// What shows of a surface in the mist. The more solid it is, the darker it looms as the eye comes near.
vec3 mist(vec3 world, float solidity) {
  vec3 away = world - eye;
  float nearness = 1.0 / (1.0 + 0.55 * dot(away.xz, away.xz));
  vec3 ray = normalize(away);
  float billow = sin(9.0 * ray.y + 5.0 * ray.x * ray.x * ray.z * ray.z + 2.0 * sin(14.0 * abs(ray.x * ray.z)));
  return mix(MIST_COLOUR + 0.014 * billow + 0.04 * ray.y, vec3(0.27, 0.33, 0.4), solidity * nearness);
}
