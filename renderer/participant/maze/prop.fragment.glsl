in vec3 facing;
in vec3 world;
in vec2 inCell;
in vec3 shape;
flat in vec4 paint;
in vec2 onMark;
flat in vec2 look;
flat in vec3 signs;
out vec4 pixel;

void main() {
  vec2 spread = look.x == CLOTH ? fwidth(shape.xy) : fwidth(onMark);
  blur = max(spread.x, spread.y) + 1e-5;
  // What overhangs the cell belongs to the next room, which draws it there.
  if (max(abs(inCell.x), abs(inCell.y)) > 0.5) discard;
  float stuff = look.x;
  vec3 normal = normalize(facing);
  vec3 toEye = normalize(eye - world);
  float front = abs(dot(normal, toEye));
  float light = 0.55 + 0.33 * front + 0.2 * normal.y;
  float gleam = pow(max(dot(normal, normalize(toEye + vec3(0.2, 0.7, 0.1))), 0.0), 24.0);

  vec3 colour = (stuff == METAL || stuff == HOARD ? GOLD : paint.rgb) * (light + 0.1) + 0.5 * gleam;
  if (stuff == CLOTH) {
    colour = mix(paint.rgb, vec3(0.93), max(paint.a, 0.7 * look.y)) * (0.84 + 0.24 * front + 0.25 * normal.x * normal.z);
    vec2 onCloth = shape.xy - vec2(0.1, 1.14);
    if (signs.x > 0.0) colour = mix(colour, mix(IRON, IVORY, pips(onCloth, 0.07, signs.x)), inside(length(onCloth) - 0.076));
  } else if (stuff == MARK || stuff == LID_MARK) {
    colour = mix(paint.rgb, mix(IRON, IVORY, pips(onMark, 0.86, signs.x)), inside(length(onMark) - 0.9));
  } else if (stuff == HALO) {
    colour = mix(IRON, vec3(1.0), smoothstep(0.2, 0.6, front));
  } else if (stuff == WOOD || stuff == LID_WOOD) {
    colour = vec3(0.6, 0.34, 0.17) * light * (0.92 + 0.08 * sin((shape.y + shape.z) * 130.0));
  } else if (stuff == MIST) {
    colour = mix(vec3(0.75, 0.82, 1.0), vec3(0.14, 0.15, 0.3), sqrt(front));
  } else if (stuff == EYES) {
    colour = vec3(0.85, 0.95, 1.0);
  }
  if (stuff != HALO) colour += signs.y * (0.14 + 0.08 * colour);
  if (signs.z > 0.0) colour = mix(colour, mist(world, 0.1), signs.z);
  // Props stay a little brighter than the gloom, so that they can be found and seen coming.
  pixel = vec4(mix(dim(colour, world), colour, 0.55), 1.0);
}
