in vec3 ray;
uniform sampler2D swatches;
out vec4 pixel;

void main() {
  vec3 direction = normalize(ray);
  float height = max(direction.y, 0.0);
  // There is no sun, and the clouds repeat each quarter turn, so that the sky is no compass.
  vec2 at = 0.42 * direction.xz / (height + 0.35);
  vec2 across = vec2(-at.y, at.x);
  vec2 middle = vec2(0.31, 0.67);
  float cloud = max(
    max(texture(swatches, middle + at).g, texture(swatches, middle - at).g),
    max(texture(swatches, middle + across).g, texture(swatches, middle - across).g));
  float rise = smoothstep(0.1, 0.9, height);
  vec3 day = mix(vec3(0.76, 0.89, 0.98), vec3(0.3, 0.58, 0.93), rise);
  vec3 dusk = mix(mix(vec3(0.93, 0.55, 0.33), vec3(0.42, 0.27, 0.45), smoothstep(0.12, 0.5, height)), vec3(0.08, 0.1, 0.27), rise);
  vec3 cloudColour = mix(mix(vec3(1.0), vec3(0.88, 0.91, 0.97), smoothstep(0.7, 0.85, cloud)), 1.3 * dusk + vec3(0.1, 0.04, 0.03), gloom);
  vec3 colour = mix(mix(day, dusk, gloom), cloudColour, 0.95 * smoothstep(0.6, 0.74, cloud));
  if (haze > 0.0) {
    vec3 far = eye + 2.0 * normalize(vec3(direction.x, 0.0, direction.z + 1e-6));
    colour = mix(dim(mist(eye + direction, 0.0), far), colour, 0.7 * smoothstep(0.72, 1.0, height));
  }
  pixel = vec4(colour, 1.0);
}
