void main() {
  placeInCell(position, int(detail.w));
}
