in vec3 shape;
in vec3 facing;
in vec3 world;
in vec2 uv;
flat in vec2 look;
uniform sampler2D swatches;
out vec4 pixel;

void main() {
  vec3 normal = normalize(facing);
  float front = abs(dot(normal, normalize(eye - world)));
  float sunlit = smoothstep(HEDGE_M + 0.15, HEDGE_M + 0.85, shape.y);
  vec3 colour;
  if (look.x == BARK) {
    // Birch. The pattern repeats each quarter turn, and its dashes are squashed flowers.
    float marks = texture(swatches, vec2(0.2 * abs(fract(4.0 * uv.x) - 0.5) + 0.21 * shape.y, 6.0 * shape.y)).a;
    float patches = texture(swatches, vec2(4.0 * uv.x, 0.9 * shape.y)).g;
    colour = mix(vec3(0.98, 0.95, 0.88), vec3(0.85, 0.79, 0.69), smoothstep(0.3, 0.8, patches));
    colour = mix(colour, vec3(0.47, 0.4, 0.34), smoothstep(0.0, 0.7, marks) * smoothstep(0.44, 0.76, patches));
    colour = mix(colour, vec3(0.42, 0.48, 0.26), smoothstep(0.18, 0.0, shape.y + 0.4 * (patches - 0.5)));
    colour *= mix(vec3(0.6, 0.68, 0.64), vec3(1.03), front) * (1.0 - 0.3 * sunlit);
  } else if (look.x == BOUGH) {
    vec4 swatch = texture(swatches, uv * vec2(2.0, 1.0));
    colour = mix(vec3(0.13, 0.29, 0.13), vec3(0.52, 0.72, 0.26), swatch.r * (0.95 + 0.3 * normal.y) + 0.3 * (1.0 - front));
    colour = mix(colour, mix(vec3(0.96, 0.72, 0.78), vec3(1.0, 0.95, 0.94), swatch.b), smoothstep(0.1, 0.6, swatch.a) * smoothstep(0.46, 0.52, swatch.g));
  } else {
    colour = mix(vec3(0.27, 0.5, 0.18), vec3(0.72, 0.86, 0.35), 0.45 * look.y + 0.35 * sunlit + 0.15 * (uv.x + uv.y));
  }
  if (haze > 0.0) colour = mix(colour, mist(world, 0.3), 0.92 * smoothstep(0.6, 1.7, length(world.xz - eye.xz)));
  pixel = vec4(cheered(dim(colour, world), world), 1.0);
}
