class Solution {
  public boolean predictTheWinner(int[] a) {
    int[] d = a.clone();
    for (int k = 1; k < a.length; k++)
      for (int i = 0; i + k < a.length; i++) d[i] = Math.max(a[i] - d[i + 1], a[i + k] - d[i]);
    return d[0] >= 0;
  }
}
