in vec2 uv;
flat in vec4 paint;
uniform sampler2D picture;
out vec4 pixel;

void main() {
  pixel = texture(picture, uv, -0.5) * paint;
}
