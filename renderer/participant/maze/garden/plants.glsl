flat in vec4 character;
flat in vec4 paths;
flat in vec4 banks;
flat in float hanging;
uniform sampler2D swatches;
uniform float cellSize;
uniform float seconds;

// By season: leaves in the shade and in the light, the lawn, and what is strewn on it.
const vec3 SHADES[5] = vec3[](vec3(0.07, 0.21, 0.1), vec3(0.13, 0.26, 0.1), vec3(0.22, 0.14, 0.06), vec3(0.04, 0.16, 0.13), vec3(0.12, 0.21, 0.21));
const vec3 LIGHTS[5] = vec3[](vec3(0.42, 0.68, 0.23), vec3(0.64, 0.8, 0.33), vec3(0.86, 0.6, 0.22), vec3(0.28, 0.58, 0.38), vec3(0.6, 0.75, 0.66));
const vec3 LAWNS[5] = vec3[](vec3(0.42, 0.66, 0.24), vec3(0.53, 0.73, 0.29), vec3(0.58, 0.6, 0.24), vec3(0.25, 0.51, 0.27), vec3(0.5, 0.66, 0.46));
const vec3 STREWN[5] = vec3[](vec3(1.0, 0.98, 0.9), vec3(1.0, 0.8, 0.86), vec3(0.9, 0.42, 0.13), vec3(0.55, 0.6, 0.95), vec3(0.95, 0.97, 0.95));

// Where this room's piece of the swatches begins.
vec2 grainOffset() {
  return character.z * vec2(0.381, 0.147);
}

vec3 foliage(float leaves) {
  int season = int(character.x);
  return mix(SHADES[season], LIGHTS[season], leaves);
}

// A little warm air between the eye and far leaves gives depth, and lets objects stand out from them.
vec3 withAir(vec3 colour) {
  return mix(colour, vec3(0.8, 0.88, 0.78), 0.2 * smoothstep(0.7, 3.5, length(world.xz - eye.xz)));
}

// Flowers from the swatch, with golden eyes.
vec3 withFlowers(vec3 colour, vec3 petals, float flowers) {
  return mix(colour, mix(petals * (1.5 - 0.62 * max(flowers, 0.6)), vec3(1.0, 0.92, 0.55), smoothstep(0.82, 0.95, flowers)), smoothstep(0.03, 0.55, flowers));
}
