export function freshSeed(): string {
  return crypto.randomUUID().slice(0, 8);
}
