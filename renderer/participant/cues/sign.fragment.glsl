in vec2 at;
flat in vec2 kind;
flat in vec4 paint;
out vec4 pixel;

const vec3 INK = vec3(0.086, 0.102, 0.141);

void main() {
  float across = abs(at.x);
  float blur = length(fwidth(at));
  if (kind.x == COLUMN) {
    // A white core in a deeper halo shows against light and dark alike.
    float halo = smoothstep(1.0, 0.15, across);
    float core = smoothstep(0.42, 0.05, across);
    float ends = smoothstep(1.0, 0.3, at.y) * smoothstep(-1.0, mix(-0.62, -0.96, kind.y), at.y);
    // Standing, it is sheer low down, so that the object shows through it.
    float sheer = 1.0 - 0.55 * kind.y * smoothstep(-0.05, -0.3, at.y);
    pixel = vec4(mix(paint.rgb, vec3(1.0, 1.0, 0.94), core), 1.0) * (0.62 * halo + 0.3 * core) * ends * sheer * paint.a;
    return;
  }
  float head = max(0.7071 * (across + at.y - 0.86), 0.08 - at.y);
  float shaft = max(across - 0.26, abs(at.y + 0.3) - 0.56);
  float outside = kind.x == ARROW ? min(head, shaft) : abs(length(at) - 0.86) - 0.07;
  float outline = kind.x == ARROW ? 0.08 : 0.045;
  vec3 colour = mix(paint.rgb, INK, clamp(outside / blur + 0.5, 0.0, 1.0));
  pixel = vec4(colour, 1.0) * clamp((outline - outside) / blur + 0.5, 0.0, 1.0);
}
