using UnityEngine;
using Numerics = System.Numerics;

namespace Chicane.Unity
{
    /// <summary>Between Unity's vectors and those of the code that knows no engine.</summary>
    internal static class Vectors
    {
        internal static Numerics.Vector3 Plain(this Vector3 vector) => new Numerics.Vector3(vector.x, vector.y, vector.z);

        internal static Numerics.Quaternion Plain(this Quaternion turn) => new Numerics.Quaternion(turn.x, turn.y, turn.z, turn.w);

        /// <summary>Unity's matrices work on columns, and these on rows.</summary>
        internal static Numerics.Matrix4x4 Plain(this Matrix4x4 m) => new Numerics.Matrix4x4(
            m.m00, m.m10, m.m20, m.m30, m.m01, m.m11, m.m21, m.m31, m.m02, m.m12, m.m22, m.m32, m.m03, m.m13, m.m23, m.m33);

        internal static Vector3 ToUnity(this Numerics.Vector3 vector) => new Vector3(vector.X, vector.Y, vector.Z);
    }
}
