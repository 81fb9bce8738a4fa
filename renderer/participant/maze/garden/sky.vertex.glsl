// The whole view, behind all that has been drawn.
in vec2 corner;
uniform mat4 clipToFloor;
uniform vec3 eye;

out vec3 ray;

void main() {
  vec4 point = clipToFloor * vec4(corner, 0.9, 1.0);
  ray = point.xyz - eye * point.w;
  gl_Position = vec4(corner, 0.999999, 1.0);
}
