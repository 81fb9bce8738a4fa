in vec2 squares;
in float height;
flat in vec4 paint;
flat in float mesh;
out vec4 pixel;

void main() {
  vec2 pixelsOff = abs(fract(squares + 0.5) - 0.5) / (fwidth(squares) + 1e-6);
  float line = clamp(1.6 - min(pixelsOff.x, pixelsOff.y), 0.0, 1.0);
  float cover = mesh > 0.0 ? max(paint.a, 0.6 * line) : paint.a * (1.0 - height) * (1.0 - height);
  pixel = vec4(paint.rgb, 1.0) * cover;
}
