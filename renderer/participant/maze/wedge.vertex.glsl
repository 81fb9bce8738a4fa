// A wedge of all directions between two bearings, from straight down to straight up.
in vec2 corner;
uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec2 bearings;

void main() {
  float bearing = bearings.x * (1.0 - corner.x) + bearings.y * corner.x;
  float reach = 1.0 - abs(corner.y);
  gl_Position = viewProjection * vec4(eye + vec3(reach * sin(bearing), corner.y, -reach * cos(bearing)), 1.0);
  // Looking straight down or dead level puts corners exactly beside the eye, where a clipper can go wrong.
  // The nudge turns an edge by a twentieth of a degree, which its pillar hides.
  if (abs(gl_Position.w) < 1e-3) gl_Position.w = -1e-3;
}
