uniform vec3 eye;
uniform float gloom;

const vec3 GOLD = vec3(1.0, 0.8, 0.33);

// Survival mode: the light falls away from the player, and turns cold.
vec3 dim(vec3 colour, vec3 world) {
  vec2 away = world.xz - eye.xz;
  return colour * mix(vec3(1.0), vec3(0.5, 0.54, 0.68) / (1.0 + 0.55 * dot(away, away)), gloom);
}
