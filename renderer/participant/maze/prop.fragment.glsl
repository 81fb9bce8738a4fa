in vec3 facing;
in vec3 world;
in vec2 inCell;
in vec3 shape;
flat in vec4 paint;
flat in vec2 look;
out vec4 pixel;

void main() {
  // What overhangs the cell belongs to the next room, which draws it there.
  if (max(abs(inCell.x), abs(inCell.y)) > 0.5) discard;
  float stuff = look.x;
  vec3 normal = normalize(facing);
  vec3 toEye = normalize(eye - world);
  float front = abs(dot(normal, toEye));
  float light = 0.55 + 0.33 * front + 0.2 * normal.y;
  float gleam = pow(max(dot(normal, normalize(toEye + vec3(0.2, 0.7, 0.1))), 0.0), 24.0);

  vec3 colour = (stuff == METAL || stuff == HOARD ? GOLD : paint.rgb) * light + 0.5 * gleam;
  if (stuff == CLOTH) {
    colour = mix(paint.rgb, vec3(0.93), max(paint.a, 0.7 * look.y)) * (0.72 + 0.3 * front + 0.25 * normal.x * normal.z);
  } else if (stuff == WOOD || stuff == LID_WOOD) {
    colour = vec3(0.5, 0.29, 0.16) * light * (0.92 + 0.08 * sin((shape.y + shape.z) * 130.0));
  } else if (stuff == MIST) {
    colour = mix(vec3(0.75, 0.82, 1.0), vec3(0.14, 0.15, 0.3), sqrt(front));
  } else if (stuff == EYES) {
    colour = vec3(0.85, 0.95, 1.0);
  }
  // Props stay a little brighter than the gloom, so that they can be found and seen coming.
  pixel = vec4(mix(dim(colour, world), colour, 0.55), 1.0);
}
