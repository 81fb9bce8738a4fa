// field 0: the hand's place, and -1 for a left hand    field 1: its quaternion    field 2: its colour
// field 3: the ray's length and thickness
in vec3 position;
in vec3 normal;
in vec4 detail;
uniform mat4 viewProjection;
uniform vec3 eye;

out vec3 colour;

vec3 turned(vec3 at) {
  vec4 turn = normalize(field(1));
  at.x *= field(0).w;
  return at + 2.0 * cross(turn.xyz, cross(turn.xyz, at) + turn.w * at);
}

void main() {
  bool isRay = detail.z > 0.0;
  vec3 world = field(0).xyz + turned(isRay ? position * field(3).yyx : position);
  vec3 facing = turned(normal);
  float light = 0.45 + 0.55 * abs(dot(facing, normalize(eye - world)));
  colour = isRay ? mix(vec3(0.55, 0.95, 1.0), vec3(1.0, 0.8, 0.33), step(1.5, field(3).y)) : field(2).rgb * light;
  gl_Position = viewProjection * vec4(world, 1.0);
}
